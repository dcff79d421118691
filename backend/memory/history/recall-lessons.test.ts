import { expect, test } from 'vitest';
import { deskWith, outcome } from '../../testing/desk-with-history';
import { upload } from '../../testing/every-call';
import { testService } from '../../testing/test-service';
import { catchUp } from '../outbox/outbox';
import { recallLessons } from './recall-lessons';
import { recordOutcomes, removeOutcomes } from './record-outcomes';
import { correctLesson, retireLesson } from './release';

const REFERRAL = 'No referral from the polyclinic was obtained before the admission.';
const DENIAL = { payer: 'star_health', reasons: ['other'], diagnosisGroup: 'malaria', denialText: REFERRAL };
const DECISION = { payer: 'star_health', claimNumber: 'S-1', decidedOn: '2026-08-05' };
const CURFEW = 'A curfew had shut the roads of Guntur for 11 hours.';
const appeal = (claimNumber, more) =>
  outcome(claimNumber, { reason: 'other', denialText: REFERRAL, argument: CURFEW, ...more });
const HISTORY = [
  appeal('S-1'),
  appeal('LOST', { result: 'rejected' }),
  appeal('LATER', { decidedOn: '2026-10-01' }),
  appeal('CARE', { payer: 'care_health' }),
  appeal('INK', { denialText: 'The bill is overwritten in ink.', argument: 'Billing has certified each entry.' }),
];
const recalled = async (desk, more) => {
  const { memory, lessons } = await recallLessons(desk, 'main', { ...DENIAL, on: '2026-09-01', ...more });
  return [memory, ...lessons.map(({ claimNumber }) => claimNumber)];
};

test("the ledger alone recalls this payer's appeals on this point, as of a day, whatever ground was read", async () => {
  const desk = await deskWith(HISTORY, {});
  expect(await recalled(desk)).toEqual(['ledger', 'S-1', 'LOST']);
  expect(await recalled(desk, { reasons: ['missing_documents'] })).toEqual(['ledger', 'S-1', 'LOST']);
  expect(await recalled(desk, { denialText: 'The stent was imported.' })).toEqual(['ledger']);
});

test.skipIf(!process.env.HINDSIGHT_URL)('Hindsight recalls the point in words that it has not seen', async () => {
  const desk = await deskWith(HISTORY);
  await catchUp(desk);
  const denialText = 'The member was not referred by a clinic ahead of being admitted.';
  expect(await recalled(desk, { denialText })).toEqual(['hindsight', 'S-1', 'LOST']);
});

test('small print that past denials share with this one brings no lesson of another ground', async () => {
  const SMALL_PRINT = 'Members are reminded to renew on time and keep continuity benefits.';
  const others = ['tariff', 'sub_limit', 'discrepancy'].map((reason) =>
    appeal(reason, { reason, denialText: SMALL_PRINT, argument: 'The rate was agreed in writing.' }),
  );
  const desk = await deskWith([appeal('S-1'), ...others], {});
  expect(await recalled(desk, { denialText: `${SMALL_PRINT} ${REFERRAL}` })).toEqual(['ledger', 'S-1']);
});

test('a lesson stays corrected and retired when its result moves to another day', async () => {
  const desk = await deskWith([appeal('S-1')], {});
  await desk.ledger.write(desk.operator, async (change) => {
    await correctLesson(change, { ...DECISION, steps: 'The roads were shut.' });
    await retireLesson(change, { ...DECISION, isRetired: true });
    const moved = await change.db.selectFrom('outcomes').selectAll().execute();
    await removeOutcomes(change, moved);
    await recordOutcomes(change, [appeal('S-1', { decidedOn: '2026-08-06' })], { moved });
  });
  const { lessons } = await recallLessons(desk, 'main', { ...DENIAL, on: '2026-09-01' });
  expect(lessons).toMatchObject([{ decidedOn: '2026-08-06', state: 'retired', steps: ['The roads were shut.'] }]);
});

test('a supervisor corrects, releases and retires a lesson, and each is audited', async () => {
  const { signedIn, service } = await testService();
  await (await signedIn('admin'))('addDesk', { id: 'north', name: 'North', hospital: 'Practice Hospital (synthetic)' });
  const [ours, theirs] = [await signedIn('supervisor'), await signedIn('supervisor', 'north')];
  const line = { ...DECISION, reason: 'other', result: 'rejected', denialText: REFERRAL, argument: CURFEW };
  await ours('importRegister', upload('history.jsonl', JSON.stringify(line)));
  const seenBy = async (person) =>
    (await person('lessons', DENIAL)).lessons.map(({ state, steps }) => [state, ...steps]);
  expect(await seenBy(ours)).toEqual([['learnt', 'A curfew had shut the roads of … for … hours.']]);

  const steps = 'No referral could be obtained, as the polyclinic was shut.';
  await expect(ours('correctLesson', { ...DECISION, steps: '42' })).rejects.toThrow('Say in a sentence');
  await expect(ours('correctLesson', { ...DECISION, steps: 'Lakshmamma was away' })).rejects.toThrow('may be a name');
  const lines = ['Doctor certificate', 'HbA1c below 6.5 at the Proposal'];
  await ours('correctLesson', { ...DECISION, steps: lines.join('\n\n') });
  expect(await seenBy(ours)).toEqual([['corrected', ...lines]]);
  await ours('correctLesson', { ...DECISION, steps });
  await ours('importRegister', upload('history.jsonl', JSON.stringify({ ...line, claimedAmount: 500 })));
  expect([await seenBy(ours), await seenBy(theirs)]).toEqual([[['corrected', steps]], []]);

  const { revision } = await ours('ownArgument', DECISION);
  await ours('releaseArgument', { ...DECISION, revision, text: steps });
  expect(await seenBy(theirs)).toEqual([['learnt', steps]]);
  await ours('retireLesson', { ...DECISION, isRetired: true });
  expect(await seenBy(theirs)).toEqual([['retired', steps]]);
  await ours('retireLesson', { ...DECISION, isRetired: false });
  await ours('correctLesson', { ...DECISION, steps: null });
  expect((await seenBy(ours))[0][0]).toBe('learnt');

  const audited = await service.ledger.db
    .selectFrom('audit')
    .select('action')
    .where('action', 'like', 'lesson.%')
    .orderBy('seq')
    .execute();
  expect(audited.map(({ action }) => action)).toEqual([
    'lesson.correct',
    'lesson.correct',
    'lesson.retire',
    'lesson.restore',
    'lesson.correct',
  ]);
});
