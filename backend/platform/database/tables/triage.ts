import type { Day } from '@shared/text/dates';
import type { Decision, FiledClaim } from '@shared/triage/marks/filed-claim';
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
    /** The queue's order and its one line. `null` for a claim that was imported closed. */
    score: number | null;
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
