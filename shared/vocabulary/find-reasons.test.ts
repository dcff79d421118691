import { expect, test } from 'vitest';
import { findReasons } from './find-reasons';

test.each([
  ['OPD-convertible.', ['hospitalization_not_justified']],
  ['Pre-existing disease could not be ruled out', ['pre_existing_disease']],
  ['PED waiting period of 36 months is not over', ['pre_existing_disease']],
  ['Code- Excl02', ['waiting_period']],
  ['Excluded under Excl 12', ['policy_exclusion']],
  ['Room rent above the limit. Gloves are non-payable.', ['room_rent_cap', 'non_payable_items']],
  ['The policy had lapsed', ['policy_not_in_force']],
  ['We do not allege non-disclosure, but intimation was late.', ['delayed_intimation']],
  ['Co-payment : Nil', []],
  ['All waiting periods have been served', []],
  ['Thank you for writing', []],
])('%s', (text, reasons) => expect(findReasons(text)).toEqual(reasons));
