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

test("identifiers are not kept in a letter's text, and no marker is printed", async () => {
  const { approve, clerk, id, letters } = await appealDesk();
  const { id: appealId } = await approve(clerk, `${DRAFTS.sound} Asha Demo can be reached on 98480 22338.`);
  expect((await letters())[0].text).toContain('[PATIENT] can be reached on [PHONE].');
  const { base64 } = await clerk('letterFile', { id, appealId, format: 'docx' });
  expect(strFromU8(unzipSync(Buffer.from(base64, 'base64'))['word/document.xml'])).toContain(
    'Asha Demo can be reached on (phone number withheld).',
  );
}, 30_000);

test('only an approved letter becomes a file, and a PDF that cannot be printed names its cure', async () => {
  const { approve, clerk, id } = await appealDesk();
  const pdfOf = async (text) => clerk('letterFile', { id, appealId: (await approve(clerk, text)).id, format: 'pdf' });
  await expect(pdfOf(DRAFTS.novel)).rejects.toMatchObject({ status: 409 });
  await expect(pdfOf(`${DRAFTS.sound} धन्यवाद`)).rejects.toMatchObject(refusal(400, /धन्यवाद.*DOCX/));
}, 30_000);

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
