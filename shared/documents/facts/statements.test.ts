import { expect, test } from 'vitest';
import { findStatements } from './statements';

test.each([
  ['Given IV fluids for 3 days.', 'iv_fluid_hours', [72]],
  ['No IV fluids were given.', 'iv_fluids_given', [false]],
  ['Could not keep food down and needed IV fluids.', 'iv_fluids_given', [true]],
  ['IV FLUID CHART', 'iv_fluids_given', []],
  ['Return if there is persistent vomiting.', 'warning_sign', []],
  ['No bleeding, lethargy or abdominal pain.', 'warning_sign', []],
  ['Admission type: Elective', 'emergency_admission', [false]],
  ['Not a known case of diabetes.', 'known_condition', [false]],
  ['Date of first inception: 14/03/2021', 'policy_inception', ['2021-03-14']],
  ['Room rent  4  8,000  32,000', 'room_rate', [8000_00]],
  ['Gr IV changes in both knees.', 'impression', [true]],
  ['Came with sever dehydartion.', 'warning_sign', ['dehydration']],
  ['R/O ectopic', 'ectopic', []],
  ['Acc. No 4471', 'accident_account', []],
  ['Dr Bharti advised rest.', 'admission_needed', []],
  ['We cannot rule out a relation to diabetes.', 'unrelated', []],
  ['He has now given up alcohol.', 'sober', []],
  ['A complication of undisclosed diabetes.', 'condition_declared', []],
  ['No bleeding  Abdominal pain since morning', 'warning_sign', ['abdominal pain']],
  ['Consumables cover: not opted', 'consumables_clause', [false]],
])('%s', (text, topic, values) => {
  expect(
    findStatements([text])
      .filter((fact) => fact.topic === topic)
      .map(({ value }) => value),
  ).toEqual(values);
});
