import { expect, test } from 'vitest';
import { countedLately } from './counted-lately';

test.each([
  [100, [101, 102, 103]],
  [50_000, [50_001, 50_001, 50_002]],
])('a list of %i cases is counted afresh unless it is very long and was counted just now', async (all, expected) => {
  const db = {};
  const count = async () => ({ all: ++all });
  const seen = [];
  for (const ms of [0, 1_000, 4_000]) seen.push((await countedLately(db, 'open', new Date(ms), count)).all);
  expect(seen).toEqual(expected);
});
