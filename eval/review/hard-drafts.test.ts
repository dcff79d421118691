import { expect, test } from 'vitest';
import { loadSet } from './labelled-set';
import { isRight } from './score';
import { judgeSet, LEDGER_ONLY } from './systems';

test('drafts worded to slip past the critic get their verdict and finding', async () => {
  const judged = await judgeSet(LEDGER_ONLY, await loadSet('eval/cases/hard-drafts'));
  expect(judged).toHaveLength(52);
  expect(judged.filter((each) => !isRight(each)).map(({ label }) => label.why)).toEqual([]);
});
