import { expect, test } from 'vitest';
import { appealDesk, DRAFTS } from '../../testing/appeal-desk';
import { openCase } from '../../testing/claims';

async function deskWithSentLetter() {
  const desk = await appealDesk();
  const { clerk, id } = desk;
  const letter = await desk.approve(clerk, DRAFTS.sound);
  await clerk('markSent', { id: letter.id, sentOn: '2026-11-22' });
  const eventId = (await clerk('caseFile', { id })).events.find(({ type }) => type === 'sent').id;
  const stateOf = async () => (await desk.letters()).find((one) => one.id === letter.id)?.state;
  return { ...desk, letter, stateOf, edit: (edit) => clerk('editHistory', { id, edit: { eventId, ...edit } }) };
}

test.each(['replaced', 'reopened'])('a letter whose sending is struck out outlives being %s', async (how) => {
  const { approve, clerk, letter, edit, stateOf } = await deskWithSentLetter();
  await edit({ type: 'strike' });
  await (how === 'replaced' ? approve(clerk, DRAFTS.sound) : clerk('reopenAppeal', { id: letter.id }));
  expect(await stateOf()).toBe('set_aside');
  await edit({ type: 'strike', struck: false });
  expect(await stateOf()).toBe('sent');
});

test('striking out a sending leaves one letter in hand', async () => {
  const { approve, clerk, edit, stateOf } = await deskWithSentLetter();
  await approve(clerk, DRAFTS.sound);
  await edit({ type: 'strike' });
  expect(await stateOf()).toBe('set_aside');
});

test("a claim may be dated before the payer's first message, and an answer may not", async () => {
  const { edit } = await deskWithSentLetter();
  for (const early of [{ type: 'redate' }, { type: 'sent', what: 'appeal' }])
    await expect(edit({ ...early, on: '2025-11-22' })).rejects.toThrow(/before the payer's message that it answers/);
  await edit({ type: 'sent', what: 'claim', on: '2026-11-10' });
});

test('a letter marked sent after its answer went on the day it was approved, and wins', async () => {
  let moment = '2026-11-22T23:50:00+05:30';
  const { approve, clerk, id } = await appealDesk({ now: () => new Date(moment) });
  const letter = await approve(clerk, DRAFTS.sound);
  moment = '2026-11-22T23:55:00+05:30';
  await openCase(clerk, 'C-1', [], { status: 'approved', approvedPaise: 10_000_000, decidedOn: '2026-11-22' });
  moment = '2026-11-23T00:05:00+05:30';
  await clerk('markSent', { id: letter.id });
  expect(await clerk('caseFile', { id })).toMatchObject({
    appeals: [{ sentOn: '2026-11-22' }],
    outcomes: [{ recoveredPaise: 10_000_000 }],
  });
});
