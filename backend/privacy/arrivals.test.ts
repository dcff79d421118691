import { randomUUID } from 'node:crypto';
import { WAS_ERASED } from '@shared/api/privacy';
import { BLANK_CLAIM } from '@shared/claims/claim';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { patient } from '../cli/commands/patient';
import { appealDesk } from '../testing/appeal-desk';
import { openCase } from '../testing/claims';
import { printedBy } from '../testing/command';
import { wholeLedger } from '../testing/test-service';
import { check } from '../testing/traces';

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
