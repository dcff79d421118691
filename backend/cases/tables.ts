import type { Claim } from '@shared/claims/claim';
import type { Corrections } from '@shared/claims/corrections';
import type { Payer } from '@shared/claims/payers';
import type { Enclosure } from '@shared/documents/enclosure';
import type { Json } from '../database/json';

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
    opened_at: string;
    updated_at: string;
  };
  enclosures: { case_id: string; id: string; position: number; enclosure: Json<Enclosure> };
}
