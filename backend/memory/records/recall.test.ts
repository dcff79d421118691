import { losingRun, supersededBy } from '@shared/history/tactics';
import { expect, test } from 'vitest';
import { appealDesk, DENGUE, DRAFTS } from '../../testing/appeal-desk';
import { outcome } from '../../testing/desk-with-history';

async function tally(person, on) {
  const [exact] = (await person('recall', { ...DENGUE, on })).precedents;
  return exact ? [exact.proofCount, exact.partialCount, exact.lossCount] : null;
}

test('a claim counts once, by its latest decision on the day asked, in whatever order decisions arrive', async () => {
  const { record, clerk } = await appealDesk();
  await record(outcome('S-2', { decidedOn: '2026-10-01' }));
  await record(outcome('s-2', { decidedOn: '2026-09-01', result: 'rejected' }));
  expect(await tally(clerk, '2026-08-04')).toBeNull();
  expect(await tally(clerk, '2026-08-05')).toEqual([1, 0, 0]);
  expect(await tally(clerk, '2026-09-30')).toEqual([1, 0, 1]);
  expect(await tally(clerk, '2026-10-01')).toEqual([2, 0, 0]);
});

test("a case's result, its correction and a late verdict each move the counts", async () => {
  const { approve, clerk, id } = await appealDesk();
  await clerk('markSent', { id: (await approve(clerk, DRAFTS.sound)).id, sentOn: '2026-11-21' });
  await clerk('recordOutcome', { id, result: 'overturned', decidedOn: '2026-11-28' });
  expect(await tally(clerk)).toEqual([2, 0, 0]);
  await clerk('recordOutcome', { id, result: 'rejected', decidedOn: '2026-11-25', replaces: '2026-11-28' });
  expect(await tally(clerk)).toEqual([1, 0, 1]);
  await clerk('recordOutcome', { id, result: 'partial', decidedOn: '2026-11-30' });
  expect(await tally(clerk)).toEqual([1, 1, 0]);
  expect(await tally(clerk, '2026-11-29')).toEqual([1, 0, 1]);
});

test('the exact pattern comes first, then the greater proof count, then the more recent', async () => {
  const { record, clerk } = await appealDesk();
  await record(
    outcome('M-1', { diagnosisGroup: 'malaria' }),
    outcome('P-1', { diagnosisGroup: 'pneumonia', decidedOn: '2026-09-01' }),
    ...['G-1', 'G-2'].map((claim) => outcome(claim, { diagnosisGroup: 'gastroenteritis', decidedOn: '2026-01-01' })),
    outcome('X-1', { payer: 'care_health' }),
  );
  const { precedents } = await clerk('recall', DENGUE);
  expect(precedents.map((each) => each.diagnosisGroup)).toEqual(['dengue', 'gastroenteritis', 'pneumonia', 'malaria']);
});

test('counts go on past the claims that are shown', async () => {
  const { record, clerk } = await appealDesk();
  await record(...Array.from({ length: 80 }, (_, index) => outcome(`N-${index}`)));
  expect(await tally(clerk)).toEqual([81, 0, 0]);
});

test('a bulletin supersedes from its day, vetoes only what falls short, and can be withdrawn', async () => {
  const { approve, clerk, supervisor } = await appealDesk();
  const requires = { measures: [{ measure: 'platelet_count', atMost: 40_000 }] };
  const bulletin = { ...DENGUE, effectiveOn: '2026-10-20', requires };
  await expect(clerk('addBulletin', bulletin)).rejects.toMatchObject({ status: 403 });
  const { id } = await supervisor('addBulletin', bulletin);
  expect(await supervisor('addBulletin', bulletin)).toEqual({ id });

  expect((await clerk('recall', { ...DENGUE, on: '2026-10-19' })).bulletins).toEqual([]);
  const { precedents, bulletins } = await clerk('recall', DENGUE);
  expect(supersededBy(precedents[0].outcomes[0], bulletins).id).toBe(id);
  const short = DRAFTS.sound.replace('39,000', '45,000');
  await expect(approve(clerk, short)).rejects.toThrow(/bulletin of 20 Oct 2026/);
  expect(await approve(clerk, DRAFTS.sound)).toMatchObject({ state: 'approved' });

  await supervisor('withdrawBulletin', { id });
  expect(await approve(clerk, short)).toMatchObject({ state: 'approved' });
});

test('losses in a row are flagged, unless a bulletin explains them', async () => {
  const { record, clerk, supervisor } = await appealDesk();
  const run = async () => {
    const { precedents, bulletins } = await clerk('recall', DENGUE);
    return losingRun(precedents[0].outcomes, bulletins);
  };
  await record(outcome('L-1', { decidedOn: '2026-10-01', result: 'rejected' }));
  expect(await run()).toBe(0);
  await record(outcome('L-2', { decidedOn: '2026-10-09', result: 'rejected' }));
  expect(await run()).toBe(2);
  await supervisor('addBulletin', { ...DENGUE, effectiveOn: '2026-09-01' });
  expect(await run()).toBe(0);
});
