import type { Reason } from '../../vocabulary/reasons';
import type { Ground } from './ground';
import { DELAYED_INTIMATION } from './grounds/delayed-intimation';
import { DISCREPANCY } from './grounds/discrepancy';
import { POLICY_EXCLUSION } from './grounds/exclusions';
import { MISSING_DOCUMENTS } from './grounds/missing-documents';
import { NEED_FOR_ADMISSION } from './grounds/need-for-admission';
import { NON_PAYABLE_ITEMS } from './grounds/non-payable-items';
import { OTHER_REASON } from './grounds/other-reason';
import { POLICY_NOT_IN_FORCE } from './grounds/policy-not-in-force';
import { PRE_EXISTING_DISEASE } from './grounds/pre-existing-disease';
import { ROOM_RENT } from './grounds/room-rent';
import { SUB_LIMIT } from './grounds/sub-limit';
import { TARIFF } from './grounds/tariff';
import { WAITING_PERIOD } from './grounds/waiting-period';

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
