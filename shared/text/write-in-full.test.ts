import { expect, test } from 'vitest';
import { findDays } from './parse-day';
import { writeInFull } from './write-in-full';

test.each([
  ['admitted on 30 August', ['2026-08-30']],
  ['from 2 Nov - 15 Nov 2025', ['2025-11-02', '2025-11-15']],
  ['admitted on 4 July 2025 and discharged on the 9th.', ['2025-07-04', '2025-07-09']],
  ['admitted on 28 July 2025 and discharged on the 2nd.', ['2025-07-28']],
])('the days in "%s"', (sentence, days) => {
  expect(findDays(writeInFull(sentence, '2026')).map(({ day }) => day)).toEqual(days);
});

test.each([
  ['We allow 3,10,000 in all', 'We allow Rs 3,10,000 in all'],
  ['Platelets fell to 42,000', 'Platelets fell to 42,000'],
])('the sums in "%s"', (sentence, spelt) => {
  expect(writeInFull(sentence)).toBe(spelt);
});
