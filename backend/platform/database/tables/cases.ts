import type { Claim } from '@shared/claims/claim';
import type { Bill } from '@shared/claims/deductions/bill-line';
import type { Unrecorded } from '@shared/claims/life/case-event';
import type { Enclosure } from '@shared/documents/enclosure';
import type { Example } from '@shared/reading/examples';
import type { Payer } from '@shared/vocabulary/payers';
import type { Json } from './json';

export interface CaseTables {
  cases: {
    id: string;
    desk: string;
    payer: Payer;
    /** Its main number or, until it has one, the key of the stay. */
    claim_key: string;
    /** These three are held nowhere else. */
    patient_name: string | null;
    policy_number: string | null;
    ip_number: string | null;
    /** What its events gave when they last changed, so that a list need not read them. */
    claim: Json<Partial<Claim>>;
    opened_at: string;
    updated_at: string;
  };
  /** Only `struck` ever changes. A message's blank fields are left out. */
  case_events: {
    case_id: string;
    id: string;
    seen_at: string;
    by: string;
    struck: number;
    import_id: string | null;
    event: Json<Unrecorded>;
  };
  /** What finds a case: its numbers, what they were misread as, its stay, and the ids of cases merged into it. */
  case_keys: {
    claim_key: string;
    payer: Payer;
    case_id: string;
    desk: string;
    kind: 'number' | 'misread' | 'stay' | 'case';
  };
  /** What came for a claim number that no case has, and named no insurer. */
  waiting_events: { claim_key: string; desk: string; id: string; payer: null; at: string; arrival: Json<object> };
  /** What a clerk corrected in a deduction audit. The lines belong to the decision of `seen_at`. */
  bills: { case_id: string; revision: number; seen_at: string; lines: Json<Bill['lines']>; terms: Json<Bill['terms']> };
  enclosures: { case_id: string; id: string; position: number; enclosure: Json<Enclosure> };
  /** One that a supervisor removed has no words and means nothing, so that the desk's outcomes do not bring it back. */
  examples: Pick<Example, 'id' | 'payer' | 'about' | 'words' | 'by'> & {
    desk: string;
    case_id: string | null;
    means: Json<string[]>;
    at: string;
  };
}

export type CaseRow = CaseTables['cases'];
export type CaseKey = CaseTables['case_keys'];
