import { expect, test } from 'vitest';
import { corpus } from '../known-misses';
import { scoreFolder } from './score';

const { sets, folderOf, knownMisses } = corpus('read');

test.each(sets)('the misses in %s are exactly the known ones', async (set) => {
  const { fields, misses } = await scoreFolder(folderOf(set));
  expect(fields).toBeGreaterThan(0);
  expect(misses.map(({ id }) => id).sort()).toEqual(knownMisses(set));
});
