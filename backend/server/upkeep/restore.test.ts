import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { resetPassword } from '../../cli/commands/upkeep/reset-password';
import { restoreBackup } from '../../cli/commands/upkeep/restore';
import { recordOutcomes } from '../../memory/history/record-outcomes';
import { backUp } from '../../platform/backup/back-up';
import { Backups } from '../../platform/backup/schedule';
import { holding, MEERA } from '../../testing/busy-day';
import { openCase } from '../../testing/claims';
import { printedBy } from '../../testing/command';
import { outcome } from '../../testing/desk-with-history';
import { ledgerEnv } from '../../testing/ledger-env';
import { quickPasswords } from '../../testing/quick-passwords';
import { scratchFolder, testService, wholeLedger } from '../../testing/test-service';
import { bytesIn } from '../../testing/traces';
import { finishErasure } from '../erasure/finish';
import { restore } from './restore';

quickPasswords();

const { password } = MEERA;

async function desk() {
  const made = await testService();
  const { service, anyone } = made;
  const session = await anyone('setUp', { ...MEERA, name: 'Meera', hospital: 'Practice', code: service.setUpCode });
  const admin = holding(made, session);
  async function hire(username, role) {
    const { code } = await admin('addPerson', { username, name: username, desk: 'main', roles: [role] });
    return anyone('signInWithCode', { username, code, password });
  }
  const file = join(scratchFolder(), 'backups', 'monday');
  return { ...made, session, admin, hire, file, backUp: () => backUp(service, file, service.ledger.now()) };
}

async function restored(file, keyFile) {
  const there = { data: scratchFolder(), env: await ledgerEnv() };
  const result = await restore(file, { path: there.data, databaseUrl: there.env.DATABASE_URL }, keyFile);
  const made = await testService(there);
  const signIn = async (username) => holding(made, await made.anyone('signIn', { username, password }));
  return { ...made, ...there, result, signIn };
}

/** Nothing is left of the computer that made the backup. Gives the key that its admin saved. */
async function moveToAnotherComputer({ admin, service }) {
  const keyFile = join(scratchFolder(), 'saved.txt');
  writeFileSync(keyFile, (await admin('recoveryKey', { password })).file);
  rmSync(join(service.path, `${service.ledger.id}.journal`));
  vi.stubEnv('CLAIMSHIELD_RECOVERY', scratchFolder());
  onTestFinished(() => vi.unstubAllEnvs());
  return keyFile;
}

async function post({ app }, { id, secret }) {
  const data = { claimNumber: 'W-1', payer: 'star_health', status: 'denied' };
  const [message, at, body] = [randomUUID(), new Date(), JSON.stringify({ type: 'claim.updated', data })];
  const headers = {
    'webhook-id': message,
    'webhook-timestamp': `${Math.floor(at.getTime() / 1000)}`,
    'webhook-signature': new Webhook(secret).sign(message, at, body),
  };
  return (await app.request(`/webhooks/${id}`, { method: 'POST', headers, body })).status;
}

test('a restore ends sessions and codes, and lets in only the people, systems and PCs that an admin confirms', async () => {
  const before = await desk();
  const [stays, left] = [await before.hire('asha', 'clerk'), await before.hire('ravi', 'clerk')];
  const invited = await before.admin('addPerson', { username: 'new', name: 'New', desk: 'main', roles: ['clerk'] });
  const add = (name) => before.admin('addWebhookSender', { name, desk: 'main' });
  const [billing, leaked] = [await add('Billing'), await add('Leaked')];
  const pc = await before.anyone('pairPc', await before.admin('addPc', { name: 'Stolen', desk: 'main' }));
  await before.backUp();

  const after = await restored(before.file);
  for (const session of [before.session, left]) {
    await expect(holding(after, session)('me')).rejects.toMatchObject({ status: 401 });
  }
  await expect(after.signIn('ravi')).rejects.toThrow('An admin must sign in and confirm you');
  await expect(after.anyone('signInWithCode', { username: 'new', code: invited.code, password })).rejects.toThrow();
  expect([await post(after, billing), await post(after, leaked)]).toEqual([403, 403]);

  const admin = await after.signIn('meera');
  const { people, senders } = (await admin('upkeep')).restored;
  expect(
    [...people, ...senders]
      .map(({ name }) => name)
      .sort()
      .join(),
  ).toBe('Billing,Leaked,Meera,New,asha,ravi');
  await admin('confirmRestore', { people: [stays.person.id], senders: [billing.id], pcs: [] });
  expect(await admin('upkeep')).toMatchObject({ restored: null });
  await after.signIn('asha');
  await expect(after.signIn('ravi')).rejects.toMatchObject({ status: 401 });
  expect([await post(after, billing), await post(after, leaked)]).toEqual([200, 401]);
  expect(await after.anyone('thisPc', pc)).toEqual({ pc: null });
});

test('an admin who was disabled after the backup cannot come back to confirm herself', async () => {
  const before = await desk();
  await before.hire('asha', 'supervisor');
  await before.backUp();
  const successor = holding(before, await before.hire('ravi', 'admin'));
  await successor('changePerson', { ...before.session.person, disabled: true });

  const after = await restored(before.file);
  expect(after.result.admins).toEqual([]);
  await expect(after.signIn('meera')).rejects.toMatchObject({ status: 403 });
  // Whoever runs the service's computer can always let someone in.
  const options = { data: after.data, env: after.env, now: after.service.ledger.now, json: true };
  const { lines } = await printedBy(() => resetPassword('meera', options));
  const session = await after.anyone('signInWithCode', { ...MEERA, code: JSON.parse(lines[0]).code });
  const { people } = (await holding(after, session)('upkeep')).restored;
  expect(people.filter(({ wasRemoved }) => wasRemoved)).toMatchObject([{ username: 'meera' }]);
});

/** She is in the backup, as a case and in triage, and another patient only in the history. Then both are erased. */
async function erasedSinceBackup() {
  const before = await desk();
  const { admin, service, signedIn } = before;
  await openCase(admin, 'ZQ/77123', [], { patientName: 'Zubeida Quraishi' });
  await openCase(admin, 'S-2', [], { patientName: 'Someone Else' });
  await (await signedIn('investigator'))('scoreClaim', { claimNumber: 'ZQ/77123', intimatedOn: '2026-11-02' });
  await service.ledger.write(service.operator, (change) => recordOutcomes(change, [outcome('HX-55443')]));
  await before.backUp();
  for (const claimNumber of ['ZQ/77123', 'HX-55443']) {
    await admin('erasePatient', { claims: [{ claimNumber, payer: 'star_health' }] });
  }
  return before;
}
const ERASED = /Zubeida|Quraishi|ZQ.?77123|HX.?55443/i;

test('the erased stay erased on the same computer, with no typing, even when the data folder is lost', async () => {
  const before = await erasedSinceBackup();
  for (const name of ['recovery-key.txt', `${before.service.ledger.id}.journal`])
    rmSync(join(before.service.path, name));
  const after = await restored(before.file);
  expect(after.result).toMatchObject({ erasuresKnown: true, erasedAgain: 2, audit: { intact: true } });
  const stored = await wholeLedger(after.service.ledger.db);
  expect(stored).toContain('Someone Else');
  expect(stored + bytesIn(after.data) + bytesIn(process.env.CLAIMSHIELD_RECOVERY)).not.toMatch(ERASED);
});

test('another computer asks for the saved key, and says each time that the erased may be back', async () => {
  const before = await erasedSinceBackup();
  const recoveryKey = await moveToAnotherComputer(before);
  await expect(restored(before.file)).rejects.toThrow('--recovery-key');
  const { lines } = await printedBy(() => restoreBackup(before.file, { data: scratchFolder(), recoveryKey }));
  expect(lines.join()).toContain('does not know who was erased');
  const admin = await (await restored(before.file, recoveryKey)).signIn('meera');
  expect((await admin('upkeep')).restored).toMatchObject({ erasuresKnown: false, erasedAgain: 0 });
});

test('the recovery key is shown for a password, and is asked for until this very key is saved', async () => {
  const { admin, service } = await desk();
  await expect(admin('recoveryKey', { password: 'wrong' })).rejects.toMatchObject({ status: 403 });
  const { secret } = await admin('recoveryKey', { password }, { 'idempotency-key': 'one' });
  expect(await admin('upkeep')).toMatchObject({ isKeySaved: false });
  await admin('recoveryKeySaved');
  expect(await admin('upkeep')).toMatchObject({ isKeySaved: true });
  expect(await wholeLedger(service.ledger.db)).not.toContain(secret);
  rmSync(join(service.path, 'recovery-key.txt'));
  expect(await admin('upkeep')).toMatchObject({ isKeySaved: false });
});

test.each(['before', 'after'])(
  'a claim recorded %s the backup stays erased, and its namesake at another insurer stays',
  async (when) => {
    const before = await desk();
    const { ledger, operator } = before.service;
    const record = (payer) => ledger.write(operator, (change) => recordOutcomes(change, [outcome('N-771', { payer })]));
    await record('hdfc_ergo');
    await (await before.signedIn('investigator'))('scoreClaim', { claimNumber: 'N-771', intimatedOn: '2026-11-02' });
    if (when === 'before') await record('star_health');
    await before.backUp();
    if (when === 'after') await record('star_health');
    await before.admin('erasePatient', { claims: [{ claimNumber: 'N-771', payer: 'star_health' }] });

    const { db } = (await restored(before.file)).service.ledger;
    expect(await db.selectFrom('outcomes').select('payer').execute()).toEqual([{ payer: 'hdfc_ergo' }]);
    expect(await db.selectFrom('triage_claims').selectAll().execute()).toEqual([]);
  },
);

test('a journal that cannot be written is told to the admin, and backups go on', async () => {
  const { service, admin } = await desk();
  const journal = join(service.path, `${service.ledger.id}.journal`);
  mkdirSync(journal);
  await openCase(admin, 'S-2', []);
  const { left } = await admin('erasePatient', { claims: [{ claimNumber: 'S-2', payer: 'star_health' }] });
  expect(left).toContain('journal');
  const folder = scratchFolder();
  const backups = new Backups(service, { folder, everyHours: 24, keep: 1 }, service.log);
  await backups.stop();
  expect(backups.failure.cause).toContain('cannot be written (EISDIR)');
  expect(readdirSync(folder)).toHaveLength(1);
  rmSync(journal, { recursive: true });
  expect(await finishErasure(service)).not.toContain('journal');
});
