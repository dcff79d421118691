import { expect, test } from 'vitest';
import { stockSentenceTest } from './stock-phrases';

test('a sentence that a desk writes on three grounds is stock, and one that it writes on two is not', () => {
  const [plea, evidence] = ['Mr. Rao is under great financial strain.', 'The roads were shut by a curfew.'];
  const isStock = stockSentenceTest([
    { reason: 'other', text: `${evidence} ${plea}` },
    { reason: 'other', text: evidence },
    { reason: 'delayed_intimation', text: `${evidence} ${plea}` },
    { reason: 'tariff', text: plea },
  ]);
  expect(['… is under great financial strain.', evidence].map(isStock)).toEqual([true, false]);
});
