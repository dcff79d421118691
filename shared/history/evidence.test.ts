import { expect, test } from 'vitest';
import { separates } from './evidence';

test.each([
  [true, 5, 0, 0, 2],
  [true, 3, 0, 0, 3],
  [true, 45, 10, 5, 40],
  [false, 3, 0, 0, 1],
  [false, 4, 0, 0, 2],
  [false, 4, 1, 1, 2],
  [false, 50, 0, 0, 0],
  [false, 30, 0, 20, 50],
])('is %s for %i wins and %i losses with a paper, and %i and %i without', (expected, ...counts) => {
  const [winsWith, lossesWith, winsWithout, lossesWithout] = counts;
  expect(separates({ kind: 'xray_report', winsWith, lossesWith, winsWithout, lossesWithout })).toBe(expected);
});
