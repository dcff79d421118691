import type { Verdict } from '@shared/rules/check-packet';
import type { Item } from '@shared/rules/item';
import type { Outcome } from '@shared/rules/logged-check';
import type { Packet } from '@shared/rules/packet';
import type { Waiver } from '@shared/rules/waiver';
import type { ClaimType, Stage } from '@shared/vocabulary/claim-terms';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import type { Payer } from '@shared/vocabulary/payers';
import type { Tpa } from '@shared/vocabulary/tpas';
import type { Json } from './json';

export interface CheckTables {
  /** `packet` is all that a replay needs. The columns from `payer` on repeat parts of it, to be queried. */
  checks: {
    id: string;
    desk: string;
    /** When it happened at the door, which for a PC that was offline is long before it was logged. */
    at: string;
    by: string;
    portal: string;
    outcome: Outcome;
    version: number | null;
    verdict: Verdict | null;
    missing: Json<Item[]>;
    waivers: Json<Waiver[]>;
    packet: Json<Packet>;
    case_id: string | null;
    claim_number: string | null;
    claim_key: string | null;
    payer: Payer | null;
    tpa: Tpa | null;
    diagnosis_group: DiagnosisGroup | null;
    claim_type: ClaimType | null;
    stage: Stage;
    claimed_paise: number | null;
    kinds: Json<DocumentKind[]>;
  };
}
