import { expect, test } from 'vitest';
import { corpus } from '../known-misses';
import { scoreShares } from './score';

const { sets, folderOf, knownMisses } = corpus('shares');

test.each(sets.filter((set) => set !== 'faults'))('the shares missed in %s are exactly the known ones', async (set) => {
  const scored = await scoreShares(folderOf(set));
  expect(scored).not.toEqual([]);
  expect(scored.flatMap(({ name, verdict }) => (verdict === 'right' ? [] : name))).toEqual(knownMisses(set));
});
