import type { Claim } from '@shared/claims/claim';
import type { Payment } from '@shared/claims/life/payments';
import type { ClockId, Party } from '@shared/claims/work/clocks';
import type { WorkState } from '@shared/claims/work/standing';
import type { Day } from '@shared/text/dates';
import type { ClaimType, MessageStage, Status } from '@shared/vocabulary/claim-terms';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { Payer, PayerDetails } from '@shared/vocabulary/payers';
import type { Reason } from '@shared/vocabulary/reasons';
import type { Tpa } from '@shared/vocabulary/tpas';
import type { Json } from './json';

/** What the register shows of a case, and sorts and sums it by. */
export interface BookColumns {
  tpa: Tpa | null;
  stage: MessageStage | null;
  status: Status | null;
  diagnosis_group: DiagnosisGroup | null;
  claim_type: ClaimType | null;
  /** The day of the query or decision that stands. */
  decided_on: Day | null;
  /** The day of a denial or a cut that stands, until the claim has a result in the desk's history. */
  denied_on: Day | null;
  admitted_on: Day | null;
  discharged_on: Day | null;
  filed_on: Day | null;
  docket: string | null;
  billed_paise: number | null;
  approved_paise: number | null;
  tax_paise: number | null;
  received_paise: number | null;
  owed_paise: number | null;
  short_paise: number;
  disputed_paise: number;
  refused_paise: number;
  written_off_paise: number;
  unsent: number;
  /** The day that its age counts from, in days since 1970. */
  aged_day: number | null;
  /** Every number that a search finds it by, with spaces between. */
  numbers: string;
  /** `null` before any. */
  payments: Json<Payment[]> | null;
  /** The latest day that any of its events bears. */
  last_on: Day | null;
}

export interface WorklistTables {
  /**
   * One row a case, worked out whenever the case changes, so that the list is read from an index. Its moments are
   * milliseconds, on which both databases can do a clock's arithmetic.
   */
  work: BookColumns & {
    case_id: string;
    desk: string;
    payer: Payer;
    reason: Reason | null;
    state: WorkState;
    turn: string;
    closed: number;
    owner_id: string | null;
    at_stake_paise: number | null;
    clock: ClockId | null;
    stated: number;
    started_ms: number | null;
    due_ms: number | null;
    remind_ms: number | null;
    /** `null` once settled or closed. */
    waits_on: Party | null;
    /** The nearer of the deadline and the reminder. A case with neither is off the list. */
    next_ms: number | null;
    changed_at: string;
  };
  notes: { case_id: string; position: number; id: string; by: string; at: string; text: string; remind_on: Day | null };
  /** An advice's rows that a person has yet to match, open or remove. They are kept without the patient. */
  unposted_rows: {
    desk: string;
    id: string;
    claim_key: string;
    payer: Payer | null;
    at: string;
    claim: Json<Claim>;
    name_mark: string | null;
  };
  /** Only the lengths that a desk has set. */
  clocks: { desk: string; clock: ClockId; length: number };
  /** Those that it has set otherwise for one payer. */
  payer_clocks: { desk: string; payer: Payer; clock: ClockId; length: number };
  /** Every desk knows these, and only the desk that added one may rename it. */
  payers: { id: Payer; desk: string; details: Json<PayerDetails> };
}

export type WorkRow = WorklistTables['work'];
