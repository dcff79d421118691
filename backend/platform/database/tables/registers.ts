import type { Outcome } from '@shared/claims/outcome';
import type { Day } from '@shared/text/dates';
import type { Payer } from '@shared/vocabulary/payers';
import type { Json } from './json';

export interface RegisterTables {
  /** What a desk's own words and headers mean. A word is free text that may name a patient, so only its hash is kept. */
  register_words: { desk: string; word_hash: string; meaning: string };
  /** An import that can be undone. One that the operator made for several desks has a row for each. */
  imports: {
    id: string;
    desk: string;
    position: number;
    at: string;
    person_id: string;
    imported: number;
    cases: number;
    /** The ids of those that it added. */
    bulletins: Json<string[]>;
    /** The hash of each word that it taught, and what that meant before. */
    words: Json<[hash: string, meaning: string | null][]>;
  };
  /** A decision that an import added or corrected. */
  imported_outcomes: {
    claim_key: string;
    payer: Payer;
    decided_on: Day;
    import_id: string;
    /** Its result and sum, which tell whether anyone has changed it since. */
    wrote: string;
    replaced: Json<Outcome & { caseId: string | null }> | null;
  };
}
