import type { Claim } from '@shared/claims/claim';
import type { Corrections } from '@shared/claims/corrections';
import type { Bill } from '@shared/claims/deductions/bill-line';
import type { Enclosure } from '@shared/documents/enclosure';
import type { Payer } from '@shared/vocabulary/payers';
import type { Json } from './json';

/** The last denial or short payment that a later reading replaced. */
export interface EarlierDenial {
  claim: Claim;
  seenAt: string;
}

export interface CaseTables {
  cases: {
    id: string;
    desk: string;
    payer: Payer;
    claim_key: string;
    /** These two are held nowhere else. */
    patient_name: string | null;
    policy_number: string | null;
    /** All that pages and letters have said of the claim, before corrections. */
    reading: Json<Claim>;
    corrections: Json<Corrections>;
    /** When the desk first saw the payer's present decision. */
    seen_at: string;
    /** When a person recorded the result of that decision, or said that it was none. */
    noted_at: string | null;
    earlier_denial: Json<EarlierDenial> | null;
    opened_at: string;
    updated_at: string;
  };
  /** What a clerk corrected in a deduction audit. The lines belong to the decision of `seen_at`. */
  bills: { case_id: string; revision: number; seen_at: string; lines: Json<Bill['lines']>; terms: Json<Bill['terms']> };
  enclosures: { case_id: string; id: string; position: number; enclosure: Json<Enclosure> };
}
