import { expect, test } from 'vitest';
import { corpus } from '../known-misses';
import { labelsIn, missesIn } from './score';

const { sets, folderOf, knownMisses } = corpus('classify');

test.each(sets)('the files misclassified in %s are exactly the known ones', async (set) => {
  const misses = await missesIn(folderOf(set), labelsIn(folderOf(set)));
  expect(misses.map(({ file }) => file).sort()).toEqual(knownMisses(set));
});
