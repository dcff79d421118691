import type { Reason } from '../../vocabulary/reasons';
import { DELAYED_INTIMATION } from './delayed-intimation';
import { DISCREPANCY } from './discrepancy';
import { POLICY_EXCLUSION } from './exclusions';
import type { Ground } from './ground';
import { MISSING_DOCUMENTS } from './missing-documents';
import { NEED_FOR_ADMISSION } from './need-for-admission';
import { NON_PAYABLE_ITEMS } from './non-payable-items';
import { OTHER_REASON } from './other-reason';
import { POLICY_NOT_IN_FORCE } from './policy-not-in-force';
import { PRE_EXISTING_DISEASE } from './pre-existing-disease';
import { ROOM_RENT } from './room-rent';
import { SUB_LIMIT } from './sub-limit';
import { TARIFF } from './tariff';
import { WAITING_PERIOD } from './waiting-period';

/** How each denial reason is answered. */
export const GROUNDS: Record<Reason, Ground> = {
  hospitalization_not_justified: NEED_FOR_ADMISSION,
  pre_existing_disease: PRE_EXISTING_DISEASE,
  room_rent_cap: ROOM_RENT,
  delayed_intimation: DELAYED_INTIMATION,
  non_payable_items: NON_PAYABLE_ITEMS,
  waiting_period: WAITING_PERIOD,
  missing_documents: MISSING_DOCUMENTS,
  sub_limit: SUB_LIMIT,
  tariff: TARIFF,
  policy_exclusion: POLICY_EXCLUSION,
  policy_not_in_force: POLICY_NOT_IN_FORCE,
  discrepancy: DISCREPANCY,
  treatment_not_justified: OTHER_REASON,
  hospital_not_eligible: OTHER_REASON,
  outside_claim_window: OTHER_REASON,
  duplicate_claim: OTHER_REASON,
  cashless_declined: OTHER_REASON,
  other: OTHER_REASON,
};
