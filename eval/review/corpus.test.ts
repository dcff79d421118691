import { expect, test } from 'vitest';
import { corpus } from '../known-misses';
import { loadSet } from './labelled-set';
import { isRight } from './score';
import { judgeSet, LEDGER_ONLY } from './systems';

const { sets, folderOf, knownMisses } = corpus('review');

async function missesIn(folder) {
  const judged = await judgeSet(LEDGER_ONLY, await loadSet(folder));
  expect(judged.length).toBeGreaterThan(50);
  return judged.flatMap((each) => (isRight(each) ? [] : each.label.id)).sort();
}

test.each(sets)('the drafts misjudged in %s are exactly the known ones', async (set) => {
  expect(await missesIn(folderOf(set))).toEqual(knownMisses(set));
});

test('drafts worded to slip past the critic get their verdict and finding', async () => {
  expect(await missesIn('eval/cases/hard-drafts')).toEqual([]);
});
