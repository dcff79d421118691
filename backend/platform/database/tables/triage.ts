import type { Day } from '@shared/text/dates';
import type { FiledClaim } from '@shared/triage/marks/filed-claim';
import type { Decision } from '@shared/vocabulary/claim-terms';
import type { Json } from './json';

export interface TriageTables {
  triage_claims: {
    id: string;
    /** What the audit log calls the claim, since the log outlives an erasure. */
    audit_id: string;
    desk: string;
    intimated_on: Day;
    claim: Json<FiledClaim>;
    /** The ids of the claims whose story Hindsight found alike, kept so that scoring again needs no network. */
    alike: Json<string[]>;
    /** Chooses the claims that the queue shows. `null` for a claim that was imported closed. */
    score: number | null;
    /** No longer written. */
    score_alone: number | null;
    headline: string | null;
    decision: Decision | null;
    closed_on: Day | null;
    decided_by: string | null;
    note: string | null;
  };
  /** Keyed by day as well, so that the latest claims with a mark are read straight off the index. */
  triage_marks: { mark: string; intimated_on: Day; claim_id: string };
}

export type ClaimRow = TriageTables['triage_claims'];
