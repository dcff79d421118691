import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { standingOf } from '@shared/claims/work/standing';
import { expect, test } from 'vitest';
import { followFiles, publicCase } from '../../backend/cli/reading/follow-files';
import { testService } from '../../backend/testing/test-service';
import { corpus, withoutOlder } from '../known-misses';
import { scoreSet } from './score';

const { sets, folderOf, knownMisses } = corpus('follow');

async function followed(...calls) {
  const { service } = await testService({ now: () => new Date('2026-12-31T06:00:00Z') });
  let cases;
  for (const files of calls) cases = await followFiles(service, files);
  return cases;
}

test.each(withoutOlder(sets))('the misses in %s are exactly the known ones', { timeout: 180_000 }, async (set) => {
  const { misses, ...score } = await scoreSet(folderOf(set));
  expect(misses.map(({ at }) => at).sort()).toEqual(knownMisses(set));
  expect(score).toMatchObject({ falseRecoveries: 0, wrongJoins: 0 });
});

test.each(['faults/one-claim', 'faults/cashless', 'set-1/life-03', 'set-2/life-15'])(
  '%s ends alike when its files come at once, or one by one from the last, twice',
  async (life) => {
    const folder = folderOf(life);
    const files = readdirSync(folder)
      .filter((name) => name !== 'expected.jsonl')
      .map((name) => join(folder, name));
    const backwards = files.toReversed().map((file) => [file]);
    const [[one], [other]] = [await followed(...backwards, ...backwards), await followed(files)];
    expect(publicCase(one)).toEqual(publicCase(other));
  },
);

const letters = (...names) =>
  names.map((name) => fileURLToPath(new URL(`../cases/follow-queries/${name}.txt`, import.meta.url)));

test('each query keeps its own list and day, and a clock runs from the payer’s date', async () => {
  const [second, reminded, pending] = await followed(
    letters('second-query-a', 'second-query-b', 'reminder-a', 'reminder-b', 'pending-letter'),
  );
  expect(second.life.queries.map(({ claim }) => claim.replyBy)).toEqual(['2026-12-08', null]);
  expect(standingOf(second.life).running).toEqual({ clock: 'query_reply', from: '2026-12-31', by: null });
  expect(reminded.claim).toMatchObject({ replyBy: '2027-01-06', questions: { length: 3 } });
  expect(standingOf(pending.life).running).toEqual({ clock: 'settlement', from: '2026-10-01' });
});
