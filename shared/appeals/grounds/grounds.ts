import type { Reason } from '../../vocabulary/reasons';
import type { Ground } from '../arguing/ground';
import { DELAYED_INTIMATION } from './delayed-intimation';
import { DISCREPANCY } from './discrepancy';
import { POLICY_EXCLUSION } from './exclusions';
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

const GROUNDS: Partial<Record<Reason, Ground>> = {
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
};

/** How a denial is answered. A ground with no file of its own is argued from the patient's records. */
export const groundOf = (reason: Reason): Ground => GROUNDS[reason] ?? OTHER_REASON;
