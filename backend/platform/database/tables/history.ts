import type { FurtherTerms, Requirements } from '@shared/history/bulletin';
import type { Day } from '@shared/text/dates';
import type { ClaimType, Result } from '@shared/vocabulary/claim-terms';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import type { Payer } from '@shared/vocabulary/payers';
import type { Reason } from '@shared/vocabulary/reasons';
import type { Generated } from 'kysely';
import type { Json } from './json';

export interface HistoryTables {
  /** One row a decision: a claim and a day. */
  outcomes: {
    payer: Payer;
    claim_key: string;
    decided_on: Day;
    /** The day of this claim's next decision. Until then, this one is the one that counts. */
    superseded_on: Day | null;
    appealed_on: Day | null;
    claim_number: string;
    /** The owner's id, or whatever the register's Desk column said. It gives no rights. */
    desk: string;
    /** The one desk that may read all of it, or change it. */
    owner: string;
    /** 1 if a command gave it to the first desk only because its label named none. */
    owner_assumed: number;
    /** The case whose events it follows from. `null` if it was imported or posted. */
    case_id: string | null;
    /** 1 for an old win with no appeal on record, until a supervisor has looked at it. */
    doubted: number;
    reason: Reason;
    diagnosis_group: DiagnosisGroup | null;
    claim_type: ClaimType | null;
    result: Result;
    claimed_paise: number | null;
    recovered_paise: number | null;
    documents: Json<DocumentKind[]>;
    argument: string | null;
    denial_text: string | null;
    /** The argument as a supervisor released it to the other desks, and what they see for a claim number. */
    released_argument: string | null;
    released_as: string | null;
    /** A supervisor's own words for what its lesson offered, one step a line. */
    lesson_steps: Generated<string | null>;
    lesson_retired: Generated<number>;
  };
  bulletins: {
    id: string;
    desk: string;
    payer: Payer | null;
    reason: Reason | null;
    diagnosis_group: DiagnosisGroup | null;
    effective_on: Day;
    text: string;
    requires: Json<Requirements>;
    terms: Json<FurtherTerms> | null;
  };
}
