import { enclosureOf } from '@shared/documents/enclosure-of';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { addDesk } from '../../platform/people/desks';
import { appealDesk, DENGUE, DRAFTS } from '../../testing/appeal-desk';
import { openCase } from '../../testing/claims';

const overrideReason = 'The report is on its way by courier.';
const refusal = (status, words) => ({ status, message: expect.stringMatching(words) });

test('a clerk approves what the critic approves, and nothing with a gap', async () => {
  const { approve, clerk, letters } = await appealDesk();
  await expect(approve(clerk, `${DRAFTS.sound} [[days on fluids]]`)).rejects.toMatchObject(
    refusal(400, /days on fluids/),
  );
  await approve(clerk, DRAFTS.sound);
  expect(await letters()).toMatchObject([
    { state: 'approved', decidedBy: clerk.person.name, review: { cited: [{ claimNumbers: ['S-1'] }] } },
  ]);
});

test('an argument that has not won waits for a supervisor, who may return it with a note', async () => {
  const { approve, clerk, supervisor, letters } = await appealDesk();
  const { id, state } = await approve(clerk, DRAFTS.novel);
  expect(state).toBe('in_review');
  await expect(clerk('markSent', { id })).rejects.toMatchObject({ status: 409 });
  await expect(clerk('decideAppeal', { id, approve: true })).rejects.toMatchObject({ status: 403 });
  await expect(supervisor('decideAppeal', { id, approve: false })).rejects.toMatchObject({ status: 400 });
  await supervisor('decideAppeal', { id, approve: false, note: 'Give the counts.' });
  expect(await letters()).toMatchObject([{ state: 'returned', note: 'Give the counts.' }]);
  await expect(supervisor('decideAppeal', { id, approve: true })).rejects.toMatchObject(refusal(409, /already/));
});

test('a veto yields only to a reason and a supervisor, and the override is logged', async () => {
  const { approve, clerk, supervisor, letters, service } = await appealDesk();
  for (const person of [clerk, supervisor])
    await expect(approve(person, DRAFTS.unattached)).rejects.toMatchObject(refusal(409, /NS1/));
  const { id } = await approve(clerk, DRAFTS.unattached, { overrideReason });
  expect((await supervisor('queue')).drafts).toMatchObject([{ id, text: expect.stringContaining(overrideReason) }]);

  await supervisor('decideAppeal', { id, approve: true });
  expect(await letters()).toMatchObject([{ state: 'approved', overrideReason, review: { verdict: 'veto' } }]);
  const log = await service.ledger.db.selectFrom('audit').selectAll().where('subject', '=', id).execute();
  expect(log.map(({ action, detail }) => [action, JSON.parse(detail).override])).toEqual([
    ['appeal.refer', true],
    ['appeal.approve', true],
  ]);
});

test('nobody can approve a request for fabrication', async () => {
  const { approve, clerk, supervisor, letters } = await appealDesk();
  for (const person of [clerk, supervisor])
    await expect(approve(person, DRAFTS.forging, { overrideReason })).rejects.toMatchObject(refusal(403, /never/));
  expect(await letters()).toEqual([]);
});

test('a sent letter stays as it was, whatever happens to its case or to the history', async () => {
  const { approve, clerk, supervisor, letters } = await appealDesk();
  const { id } = await approve(clerk, DRAFTS.sound);
  await expect(clerk('markSent', { id, sentOn: '2026-12-02' })).rejects.toMatchObject(refusal(400, /future/));
  await clerk('markSent', { id });
  const [sent] = await letters();

  await expect(clerk('reopenAppeal', { id })).rejects.toMatchObject(refusal(409, /frozen/));
  await clerk('markSent', { id, sentOn: '2026-11-25' });
  await openCase(clerk, 'C-1', ['final_bill']);
  await supervisor('addBulletin', { ...DENGUE, effectiveOn: '2026-11-01', requires: { documents: ['ns1_report'] } });
  await approve(supervisor, DRAFTS.sound, { overrideReason });
  expect(await letters()).toEqual([expect.objectContaining({ state: 'approved' }), sent]);
});

async function correctName({ clerk, id }, now) {
  const [{ id: eventId }] = (await clerk('caseFile', { id })).events;
  const corrections = { patientName: { was: 'Asha Demo', now } };
  await clerk('editHistory', { id, edit: { type: 'correct', eventId, corrections } });
  expect((await clerk('caseFile', { id })).claim.patientName).toBe(now);
}

async function printed({ clerk, id }, appealId) {
  const { base64 } = await clerk('letterFile', { id, appealId, format: 'docx' });
  return strFromU8(unzipSync(Buffer.from(base64, 'base64'))['word/document.xml']);
}

test.each([
  ['Ramesh Kulkarni', 'Mr. Ramesh Kulkarni was seen by Dr. Sunita Kulkarni. Ring the desk on 020 2612 3456.'],
  ['Anil Sharma', 'Dr. R. Sharma treated him.'],
  ['May Thomas', 'She came on 3 May 2026, and her bill is number 9000012345.'],
])(
  'a letter for %s prints as it was approved, and is kept in the clear only redacted',
  async (patientName, words) => {
    const desk = await appealDesk();
    await correctName(desk, patientName);
    const { id } = await desk.approve(desk.supervisor, `${DRAFTS.sound} ${words}`, { overrideReason });
    expect(await printed(desk, id)).toContain(`${DRAFTS.sound} ${words}<`);
    expect((await desk.clerk('frozenLetter', { id })).letter.paragraphs).toEqual([`${DRAFTS.sound} ${words}`]);
    const rows = await desk.service.ledger.db.selectFrom('appeals').selectAll().execute();
    expect(JSON.stringify(rows)).not.toMatch(/Kulkarni|Sharma|2612 3456|Thomas/);
  },
  30_000,
);

test('a letter that was kept only redacted still prints, and says that it is not exact', async () => {
  const desk = await appealDesk();
  const { id } = await desk.approve(desk.clerk, `${DRAFTS.sound} Asha Demo can be reached on 98480 22338.`);
  await desk.service.ledger.db.updateTable('appeals').set({ frozen: null }).execute();
  expect(await printed(desk, id)).toContain('Asha Demo can be reached on (phone number withheld).');
  expect(await desk.clerk('frozenLetter', { id })).toMatchObject({ isExact: false, changes: [] });
});

test('a sent letter prints the same after the name is corrected', async () => {
  const desk = await appealDesk();
  const { id } = await desk.approve(desk.clerk, DRAFTS.sound);
  const before = await printed(desk, id);
  await desk.clerk('markSent', { id });
  await correctName(desk, 'Usha Demo');
  expect(await printed(desk, id)).toBe(before);
});

test('approval lapses when an enclosure is removed, and says why; a letter that had gone is still recorded', async () => {
  const desk = await appealDesk();
  const { clerk, id: caseId } = desk;
  const { id } = await desk.approve(clerk, DRAFTS.sound);
  const { enclosures } = await openCase(clerk, 'C-1', ['final_bill']);
  expect((await clerk('frozenLetter', { id })).changes).toEqual([
    { says: 'Final bill was added.', undoesApproval: false },
  ]);
  await printed(desk, id);

  await clerk('removeEnclosure', { id: caseId, enclosureId: enclosures[0].id });
  for (const act of [() => printed(desk, id), () => clerk('markSent', { id })])
    await expect(act()).rejects.toMatchObject(refusal(409, /Platelet report was removed/));
  await clerk('markSent', { id, sentOn: '2026-11-25' });
  expect(await printed(desk, id)).toContain('Platelet report');
});

test('approval lapses when a later paper contradicts the letter', async () => {
  const desk = await appealDesk();
  const { id } = await desk.approve(desk.clerk, DRAFTS.sound);
  const pages = ['COMPLETE BLOOD COUNT\nPlatelet count 1,39,000 /cumm'];
  const report = enclosureOf({ id: 'later', name: 'cbc.pdf', source: 'dropped', state: 'read', pages });
  await desk.clerk('addEnclosures', { id: desk.id, enclosures: [report] });
  await expect(printed(desk, id)).rejects.toMatchObject(refusal(409, /A new paper contradicts “Platelets fell/));
});

test('a letter that waits for review is neither printed, nor approved once its sum has changed', async () => {
  const desk = await appealDesk();
  const { id } = await desk.approve(desk.clerk, DRAFTS.novel);
  await expect(printed(desk, id)).rejects.toMatchObject({ status: 409 });
  await openCase(desk.clerk, 'C-1', [], { claimedPaise: 9_000_000 });
  await expect(desk.supervisor('decideAppeal', { id, approve: true })).rejects.toMatchObject(
    refusal(409, /The sum claimed was ₹.*, and is now ₹90,000/),
  );
});

test('a paper that is left out is not listed, cannot be cited, and still counts against the letter', async () => {
  const { approve, clerk, id, letters } = await appealDesk();
  const [counts, fluids, certificate] = (await clerk('caseFile', { id })).enclosures.map((paper) => paper.id);
  await approve(clerk, DRAFTS.sound, { enclosureIds: [counts, fluids] });
  expect((await letters())[0].enclosures.map((paper) => paper.id)).toEqual([counts, fluids]);
  const citing = `${DRAFTS.sound} The platelet report is enclosed.`;
  await expect(approve(clerk, citing, { enclosureIds: [fluids] })).rejects.toMatchObject(refusal(409, /vetoes/));
  const cited = [{ enclosureId: counts, lines: [{ page: 1, text: 'Platelet count 1,39,000 /cumm' }] }];
  await expect(approve(clerk, DRAFTS.sound, { enclosureIds: [certificate], cited })).rejects.toThrow(/1,39,000/);
  await expect(approve(clerk, DRAFTS.sound, { enclosureIds: ['gone'] })).rejects.toThrow(/no longer on the case/);
});

test('a clerk approves a verified reply, and a verified standard argument only where a supervisor allows it', async () => {
  const { approve, clerk, supervisor } = await appealDesk();
  const stateOf = async (...letter) => (await approve(clerk, ...letter)).state;
  const doubted = [DRAFTS.novel];
  const { id } = await openCase(clerk, 'Q-1', ['doctor_certificate'], { status: 'query' });
  expect(await stateOf(DRAFTS.novel, { id, kind: 'query_reply' })).toBe('approved');
  expect(await stateOf(DRAFTS.novel, { id, kind: 'query_reply', doubted })).toBe('in_review');
  expect(await stateOf(DRAFTS.novel, { kind: 'query_reply' })).toBe('in_review');
  expect(await stateOf(DRAFTS.novel)).toBe('in_review');
  await supervisor('setApprovers', { clerksApproveVerified: true });
  expect(await stateOf(DRAFTS.novel)).toBe('approved');
  expect(await stateOf(DRAFTS.novel, { doubted })).toBe('in_review');
});

test("another desk cannot touch this desk's letter", async () => {
  const { approve, clerk, service, signedIn } = await appealDesk();
  const { id } = await approve(clerk, DRAFTS.novel);
  await service.ledger.write(service.operator, (change) =>
    addDesk(change, { id: 'other', name: 'Other', hospital: '', address: '' }),
  );
  const stranger = await signedIn('supervisor', 'other');
  for (const name of ['decideAppeal', 'reopenAppeal', 'markSent'])
    await expect(stranger(name, { id, approve: true })).rejects.toMatchObject({ status: 404 });
});

test('the service holds back a nameless letter and a question that is passed over, and stores no sum for a concession', async () => {
  const { approve, clerk, supervisor, letters } = await appealDesk();
  const nameless = await openCase(clerk, 'N-1', [], { patientName: null });
  await expect(approve(supervisor, DRAFTS.novel, { id: nameless.id })).rejects.toMatchObject(
    refusal(400, /patient's name/),
  );
  const { id } = await openCase(clerk, 'Q-1', ['doctor_certificate'], { status: 'query' });
  const reply = `1. Asked: “Since when?”\n\n2. Asked: “Why admitted?”\n\n${DRAFTS.novel}`;
  await expect(approve(supervisor, reply, { id, kind: 'query_reply' })).rejects.toMatchObject(
    refusal(400, /Since when/),
  );
  await approve(supervisor, 'On the terms before us we do not contest the decision.');
  expect(await letters()).toMatchObject([{ contestedPaise: 0 }]);
});
