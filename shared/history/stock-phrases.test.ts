import { expect, test } from 'vitest';
import { stockOf } from './stock-phrases';

test('a sentence that a desk writes on three grounds is stock, and one that it writes on two is not', () => {
  const [plea, evidence] = ['Mr. Rao is under great financial strain.', 'The roads were shut by a curfew.'];
  const isStock = stockOf([
    { reason: 'other', argument: `${evidence} ${plea}` },
    { reason: 'other', argument: evidence },
    { reason: 'delayed_intimation', argument: `${evidence} ${plea}` },
    { reason: 'tariff', argument: plea },
  ]);
  expect(['… is under great financial strain.', evidence].map(isStock)).toEqual([true, false]);
});
