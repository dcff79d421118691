import { randomUUID } from 'node:crypto';
import { ENDPOINTS } from '@shared/api/endpoints';
import { WAS_ERASED } from '@shared/api/privacy';
import { BLANK_CLAIM } from '@shared/claims/claim';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { patient } from '../cli/commands/upkeep/patient';
import { appealDesk, DENGUE, DRAFTS } from '../testing/appeal-desk';
import { openCase } from '../testing/claims';
import { printedBy } from '../testing/command';
import { everyCall } from '../testing/every-call';
import { wholeLedger } from '../testing/test-service';
import { check } from '../testing/traces';
import { rewriteFreeText } from './gate-call';

const NUMBER = 'ZQ/2026/77123';
const HERS = { patientName: 'Smt. Zubeida Quraishi', policyNumber: 'PX/55443/21' };
const CLAIM = { claimNumber: NUMBER, payer: 'star_health' };
const READ = { ...BLANK_CLAIM, ...CLAIM, ...HERS, status: 'denied' };
const TRACE = /zubeida|quraishi|55443|77123/i;

const upload = (name, ...lines) => ({
  ...{ name, ticket: randomUUID() },
  base64: Buffer.from(lines.map((line) => JSON.stringify(line)).join('\n')).toString('base64'),
});

async function deskThatErasedHer() {
  const desk = await appealDesk();
  const admin = await desk.signedIn('admin');
  await openCase(desk.clerk, NUMBER, [], HERS);
  await admin('erasePatient', { claims: [CLAIM] });
  return { ...desk, admin, everything: () => wholeLedger(desk.service.ledger.db) };
}

test('a note, a check and a reading that were written offline are erased on arrival', async () => {
  const { clerk, id, everything } = await deskThatErasedHer();
  const text = 'Sister of QURAISHI, Zubeida (px 55443 21, zq-2026-77123). Not Zubeida Khan.';
  await clerk('editWork', { id, editId: randomUUID(), edit: { type: 'note', text: text.split(' Not')[0] } });
  await clerk('logCheck', check(NUMBER, 'sent', null, HERS));
  await clerk('logCheck', check('C-1', 'waived', 'As for Zubeida Quraishi.'));
  await clerk('logCheck', check(NUMBER, 'waived', 'Zubeida brings it.', { ...HERS, at: '2026-12-02T05:00:00.000Z' }));
  await openCase(clerk, 'N-2', [], { denialText: `As in ${NUMBER}.` });
  expect(await everything()).not.toMatch(TRACE);
  expect((await clerk('checks', { outcome: 'waived' })).map(({ claimNumber }) => claimNumber)).toEqual([null, 'C-1']);

  await clerk('editWork', { id, editId: randomUUID(), edit: { type: 'note', text } });
  expect(await everything()).toContain('Sister of [ERASED] ([ERASED], [ERASED]). Not Zubeida Khan.');
});

test('her page and a list store nothing until a person allows it, and a second erasure holds too', async () => {
  const { clerk, admin, everything } = await deskThatErasedHer();
  await expect(clerk('openCase', { read: READ })).rejects.toMatchObject({ status: 410, message: WAS_ERASED });
  expect(await clerk('listChanges', { claims: [READ] })).toMatchObject([{ wasErased: true }]);
  expect(await clerk('recordChanges', { claims: [READ] })).toEqual({ changed: 0, results: 0, erased: 1 });
  expect(await everything()).not.toMatch(TRACE);
  expect(await admin('findPatient', { search: NUMBER })).toEqual({ claims: [], more: false, erased: [CLAIM] });

  expect(await clerk('allowAgain', { ...CLAIM, ...HERS })).toEqual({ wasErased: true });
  expect((await clerk('openCase', { read: READ })).claim).toMatchObject(HERS);
  expect(await clerk('whichErased', { after: null, words: [NUMBER, 'Zubeida Quraishi'] })).toEqual([]);
  await admin('erasePatient', { claims: [CLAIM] });
  await expect(clerk('openCase', { read: READ })).rejects.toMatchObject({ status: 410 });
});

test("a namesake, and another insurer's claim of that number, are stored", async () => {
  const { clerk } = await deskThatErasedHer();
  for (const other of [{ claimNumber: 'N-3' }, { payer: 'care_health' }])
    expect((await clerk('openCase', { read: { ...READ, ...other } })).claim).toMatchObject({ ...HERS, ...other });
});

test('imports leave her out and say so, until the command allows her', async () => {
  const { supervisor, signedIn, service, everything } = await deskThatErasedHer();
  const row = { ...CLAIM, reason: 'tariff', decidedOn: '2026-02-13', result: 'overturned' };
  const register = () => upload('history.jsonl', row, { ...row, claimNumber: 'N-4', argument: `As in ${NUMBER}.` });
  const said = expect.stringContaining('the patient was erased: 1 row.');
  expect((await supervisor('previewRegister', register())).notes).toContainEqual(said);
  expect(await supervisor('importRegister', register())).toMatchObject({ imported: 1, skipped: 1, note: said });

  const investigator = await signedIn('investigator');
  const triaged = { claimNumber: NUMBER, intimatedOn: '2026-11-02' };
  expect(await investigator('importClaims', upload('claims.jsonl', triaged))).toMatchObject({
    imported: 0,
    notes: [said],
  });
  await expect(investigator('scoreClaim', triaged)).rejects.toMatchObject({ status: 410 });
  expect(await everything()).not.toMatch(TRACE);

  await printedBy(() => patient('allow', [NUMBER], { data: service.path, env: { DATABASE_URL: service.databaseUrl } }));
  expect(await supervisor('importRegister', register())).not.toHaveProperty('skipped');
});

test('the answer that is kept for a repeated import does not name her', async () => {
  const { supervisor, everything } = await deskThatErasedHer();
  const row = { ...CLAIM, reason: 'tariff', decidedOn: '2026-02-13', result: 'overturned' };
  await supervisor('importRegister', upload('history.jsonl', row), { 'idempotency-key': randomUUID() });
  expect(await everything()).not.toMatch(TRACE);
});

test('a webhook is told that she was erased, and stores nothing', async () => {
  const { admin, app, everything } = await deskThatErasedHer();
  const { id, secret } = await admin('addWebhookSender', { desk: 'main', name: 'Billing' });
  const messages = {
    'claim.updated': { ...CLAIM, ...HERS, status: 'denied' },
    'appeal.decided': { ...CLAIM, reason: 'tariff', result: 'overturned', decidedOn: '2026-11-02' },
    'triage.claim': { claimNumber: NUMBER, intimatedOn: '2026-11-02' },
  };
  for (const [type, data] of Object.entries(messages)) {
    const [body, now] = [JSON.stringify({ type, data }), new Date()];
    const headers = {
      ...{ 'webhook-id': type, 'webhook-timestamp': `${Math.floor(now.getTime() / 1000)}` },
      'webhook-signature': new Webhook(secret).sign(type, now, body),
    };
    const response = await app.request(`/webhooks/${id}`, { method: 'POST', headers, body });
    expect(await response.json()).toEqual({ caseId: null, repeated: false, erased: true });
  }
  expect(await everything()).not.toMatch(TRACE);
});

test('no call stores her name or numbers, in whichever free text they come', async () => {
  const { supervisor, clerk, id, everything } = await deskThatErasedHer();
  const named = (text) => `${text} As for Zubeida Quraishi, ${NUMBER}.`;
  const letter = { id, kind: 'reconsideration', reason: DENGUE.reason, text: DRAFTS.sound };
  await expect(clerk('approveAppeal', { ...letter, text: named(letter.text) })).rejects.toThrow('that was erased');
  const appeal = await clerk('approveAppeal', { ...letter, text: 'Please pay.', overrideReason: named('Sound.') });
  await supervisor('decideAppeal', { id: appeal.id, approve: true, note: named('Agreed.') });
  await clerk('markSent', { id: appeal.id });
  await clerk('recordOutcome', { id, result: 'overturned', decidedOn: '2026-12-01' });
  const { claimNumber } = (await clerk('caseFile', { id })).claim;
  const ids = {
    desk: 'main',
    claimNumber,
    caseId: id,
    appealId: appeal.id,
    noteId: randomUUID(),
    checkId: randomUUID(),
  };
  const calls = everyCall(ids);
  await supervisor('propose', { ...calls.propose[0], claimNumber: undefined, why: named('Asked for.') });
  const [{ id: proposalId }] = (await supervisor('proposals', {})).proposals;

  const [{ outcome, revision }] = (await supervisor('ownArguments', {})).arguments;
  await supervisor('releaseArgument', { ...outcome, revision, text: named('Released.') });

  const stored = [];
  for (const [name, inputs] of Object.entries(everyCall({ ...ids, proposalId }))) {
    for (const input of name === 'approveProposal' ? [] : inputs) {
      const filled = { note: 'A note.', text: 'A text.', ...input };
      const naming = rewriteFreeText(ENDPOINTS[name], filled, named);
      if (JSON.stringify(naming) === JSON.stringify(filled)) continue;
      await supervisor(name, naming).then(
        () => stored.push(name),
        () => {},
      );
      expect(await everything(), name).not.toMatch(TRACE);
    }
  }
  expect(stored).toEqual(expect.arrayContaining(['editWork', 'editProposal', 'rejectProposal', 'addBulletin']));
});

test("a namesake's own notes and letters are not taken for hers, before the erasure or after", async () => {
  const { clerk, supervisor, signedIn, service } = await appealDesk();
  await openCase(clerk, NUMBER, [], HERS);
  // Her claim is numbered as the erased patient's policy was.
  const { id } = await openCase(clerk, HERS.policyNumber, [], { patientName: HERS.patientName, policyNumber: 'P-9' });
  const text = `Zubeida Quraishi rang about ${HERS.policyNumber}.`;
  const note = () => clerk('editWork', { id, editId: randomUUID(), edit: { type: 'note', text } });
  await note();
  await (await signedIn('admin'))('erasePatient', { claims: [CLAIM] });
  await note();
  const notes = await service.ledger.db.selectFrom('notes').select('text').execute();
  expect(notes).toEqual(Array(2).fill({ text: `[PATIENT] rang about ${HERS.policyNumber}.` }));
  const letter = { id, kind: 'reconsideration', reason: DENGUE.reason, text: `${text} ${DRAFTS.sound}` };
  expect(await supervisor('approveAppeal', { ...letter, overrideReason: 'To try it.' })).toHaveProperty('id');
});
