import { expect, test } from 'vitest';
import { DEFAULT_TERMS } from './policy-terms';
import { roomCost } from './room-cost';

const DEARER = { ...DEFAULT_TERMS, roomRatePaise: 700_000, roomLimitPaise: 500_000 };

test.each([
  ['the rent above the limit, and that share of the charges', DEARER, 9_800_000, 3_800_000],
  ['only the rent where prices are the same in every room', { ...DEARER, pricesVaryByRoom: false }, null, 1_000_000],
  ['nothing with no limit', { ...DEARER, roomLimitPaise: 'none' }, null, 0],
  ['an unknown sum until the charges are given', DEARER, null, null],
])('five days cost %s', (_, terms, chargesPaise, totalPaise) =>
  expect(roomCost(terms, { days: 5, chargesPaise })).toMatchObject({ totalPaise }),
);
