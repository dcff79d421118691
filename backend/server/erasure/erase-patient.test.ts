import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { patient } from '../../cli/commands/upkeep/patient';
import { catchUp } from '../../memory/outbox/outbox';
import { freePort } from '../../memory/server/serve';
import { verifyAudit } from '../../platform/audit/verify';
import { believeClock } from '../../platform/database/clock';
import { HOLDINGS } from '../../privacy/holdings';
import { appealDesk, DENGUE, DRAFTS } from '../../testing/appeal-desk';
import { claim, openCase } from '../../testing/claims';
import { printedBy } from '../../testing/command';
import { outcome } from '../../testing/desk-with-history';
import { ledgerEnvOf } from '../../testing/ledger-env';
import { wholeLedger } from '../../testing/test-service';
import { bytesIn, check, wholeBackup, wholeBank } from '../../testing/traces';
import { sweep } from './retention';

const NUMBER = 'ZQ/2026/77123';
const HERS = { patientName: 'Zubeida Quraishi', policyNumber: 'PX/55443/21' };
const CLAIMS = [{ claimNumber: NUMBER, payer: 'star_health' }];
const TRACE = /.{0,60}(zubeida|quraishi|PX\W*55443|ZQ.{1,5}2026.{1,5}77123|petechiae).{0,30}/gi;
const tracesIn = (text) => text.match(TRACE) ?? [];

/** Her claim goes through every part of the desk, and other patients' records come to name her. */
async function deskThatKnowsHer(options) {
  const desk = await appealDesk(options);
  const { clerk, supervisor, signedIn } = desk;
  const [admin, investigator] = [await signedIn('admin'), await signedIn('investigator')];
  const retried = () => ({ 'idempotency-key': randomUUID() });
  const note = (id, text) => clerk('editWork', { id, editId: randomUUID(), edit: { type: 'note', text } }, retried());

  await clerk('logCheck', check(NUMBER, 'waived', 'Summary follows tomorrow.'));
  await openCase(clerk, NUMBER, [], { ...HERS, status: 'query', denialText: 'Submit the NS1 report.' });
  const { id } = await openCase(clerk, NUMBER, ['platelet_report', 'iv_fluid_chart'], HERS);
  await clerk('logCheck', check(NUMBER, 'sent'));
  await note(id, 'She had petechiae.');
  await clerk('correctBill', { id, revision: 0, terms: { payableItems: [{ item: 'Petechiae', upToPaise: null }] } });
  const letter = { kind: 'reconsideration', reason: DENGUE.reason, text: `${DRAFTS.sound} She had petechiae.` };
  await clerk('markSent', await supervisor('approveAppeal', { id, ...letter }, retried()));
  await clerk('recordOutcome', { id, result: 'overturned' });
  const onHerPhone = (claimNumber, name, narrative) => ({
    ...{ claimNumber, intimatedOn: '2026-11-02', narrative, claimant: { name, phone: '9848022338' } },
  });
  await investigator('scoreClaim', onHerPhone(NUMBER, HERS.patientName, 'Admitted with petechiae.'));
  await investigator('recordVerdict', { claimNumber: NUMBER, decision: 'fraud' });

  await investigator('scoreClaim', onHerPhone('M-2', 'Ravi Other', `A fall at home, as in ${NUMBER}.`));
  await note(desk.id, 'Sister of QURAISHI, Zubeida, policy px 55443 21. See zq-2026-77123, not ZQ/2026/77124.');
  await clerk('markSent', await desk.approve(supervisor, `${DRAFTS.sound} You paid claim ${NUMBER} on these facts.`));
  await clerk('recordOutcome', { id: desk.id, result: 'overturned' });
  const rule = {
    id: 'ns1',
    title: 'NS1',
    why: `Lost ${NUMBER}.`,
    severity: 'warn',
    scope: {},
    requires: { allOf: ['ns1_report'] },
  };
  await clerk('propose', { patch: { action: 'put_rule', rule }, why: `As on ${NUMBER}.`, claimNumber: NUMBER });
  const { version, proposals } = await supervisor('proposals');
  await supervisor('approveProposal', { id: proposals.find(({ source }) => source === 'person').id, from: version });
  await supervisor('addBulletin', { payer: 'star_health', effectiveOn: '2027-01-01', text: `After ${NUMBER}.` });
  return { ...desk, admin, investigator, hers: id };
}

const proofCount = async (clerk) => (await clerk('recall', DENGUE)).precedents[0]?.proofCount;

test('erasure has been told of every table', async () => {
  const { db } = (await appealDesk()).service.ledger;
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  expect(tables.sort()).toEqual(Object.keys(HOLDINGS).sort());
});

test('a patient is found by name, policy, claim number or phone, and exported', async () => {
  const { admin } = await deskThatKnowsHer();
  const found = { ...CLAIMS[0], ...HERS, heldAs: ['case', 'outcome', 'check', 'triage'] };
  for (const search of [
    'quraishi zubeida',
    'Smt. Zubeida Quraishi',
    'MRS Z. QURAISHI',
    'px/55443/21',
    ' zq/2026/77123',
  ])
    expect(await admin('findPatient', { search })).toMatchObject({ claims: [found], more: false });
  const { claims } = await admin('findPatient', { search: '98480 22338' });
  expect(claims).toHaveLength(2);
  expect(claims.find(({ payer }) => payer)).toMatchObject({ ...found, foundBy: 'phone', desks: ['Insurance desk'] });
  expect(claims.find(({ payer }) => !payer)).toMatchObject({ claimNumber: 'M-2', intimatedOn: '2026-11-02' });
  expect((await admin('findPatient', { search: 'Zubeida Quraisi' })).claims).toMatchObject([
    { ...found, foundBy: 'sound_of_name' },
  ]);
  expect((await admin('findPatient', { search: '%' })).claims).toEqual([]);

  const { records } = await admin('exportPatient', { claims: CLAIMS });
  expect(Object.keys(records)).toEqual(
    expect.arrayContaining(['cases', 'bills', 'enclosures', 'appeals', 'notes', 'checks', 'outcomes', 'triage_claims']),
  );
  expect(records.cases).toMatchObject([{ patient_name: HERS.patientName, claim: { claimNumber: NUMBER } }]);
  expect(records.appeals[0].frozen.body).toContain('She had petechiae.');
  expect(JSON.stringify(records)).not.toMatch(/Asha|"S-1"|M-2/);
});

test('erasure leaves no trace in the ledger or its file, and the rest stands', async () => {
  const { admin, clerk, investigator, service, id, hers } = await deskThatKnowsHer();
  expect(await proofCount(clerk)).toBe(3);
  expect(tracesIn(await wholeBackup(service))).not.toEqual([]);

  // By its number alone, as fraud triage knows it.
  expect(await admin('erasePatient', { claims: [{ claimNumber: NUMBER, payer: null }] })).toMatchObject({ left: [] });
  expect(tracesIn(await wholeLedger(service.ledger.db))).toEqual([]);
  expect(tracesIn(bytesIn(service.path) + (await wholeBackup(service)))).toEqual([]);
  expect(await verifyAudit(service)).toMatchObject({ intact: true });
  expect(await proofCount(clerk)).toBe(2);
  const [letter] = (await clerk('caseFile', { id })).appeals;
  expect(letter.text).toContain('You paid claim [ERASED] on these facts.');
  expect(tracesIn(JSON.stringify(await clerk('frozenLetter', { id: letter.id })))).toEqual([]);
  const { items } = await clerk('worklist', { show: 'all' });
  expect(items).toMatchObject([
    { notes: [{ text: 'Sister of [ERASED], policy [ERASED]. See [ERASED], not ZQ/2026/77124.' }] },
  ]);
  expect((await investigator('triageClaim', { claimNumber: 'M-2' })).links).toEqual([]);

  const words = [NUMBER.toLowerCase(), hers, 'Quraishi, Zubeida', 'px 55443 21', 'C-1', id, 'Zubeida Other'];
  expect(await clerk('whichErased', { after: null, words })).toEqual(words.slice(0, 4));
  expect(await clerk('whichErased', { after: (await clerk('lastErasure')).at, words })).toEqual([]);
  await expect(admin('erasePatient', { claims: CLAIMS })).rejects.toMatchObject({ status: 404 });
});

test.skipIf(!process.env.HINDSIGHT_URL)('erasure reaches Hindsight, at once or when it is back', async () => {
  const env = { ...process.env, DATABASE_URL: '', CLAIMSHIELD_BANK: `test-${randomUUID()}` };
  const { admin, service } = await deskThatKnowsHer({ memory: 'attach', env });
  await catchUp(service);
  expect(tracesIn(await wholeBank(env))).not.toEqual([]);
  expect(await admin('erasePatient', { claims: CLAIMS })).toMatchObject({
    left: expect.not.arrayContaining(['hindsight']),
  });
  await catchUp(service);
  expect(tracesIn((await wholeBank(env)) + bytesIn(service.path))).toEqual([]);

  expect(await wholeBank(env)).toContain(':S-1');
  const offline = { data: service.path, json: true, env: {} };
  expect((await printedBy(() => patient('erase', ['s-1'], offline))).lines[0]).toContain('"left":["hindsight"]');
  await catchUp(service);
  expect(await wholeBank(env)).not.toContain(':S-1');
});

test("erasure waits for Hindsight when only another patient's appeal named her there", async () => {
  const env = { HINDSIGHT_URL: `http://127.0.0.1:${await freePort()}` };
  const { record, clerk, signedIn } = await appealDesk({ env });
  await openCase(clerk, NUMBER, [], HERS);
  await record(outcome('S-2', { argument: `Platelets fell, as in claim ${NUMBER}.` }));
  const admin = await signedIn('admin');
  expect(await admin('erasePatient', { claims: CLAIMS })).toMatchObject({
    mentions: 1,
    left: expect.arrayContaining(['hindsight']),
  });
});

test("another insurer's claim of the same number, and an amount that looks like it, are left alone", async () => {
  const { record, service, signedIn } = await appealDesk();
  const argument = 'Platelets fell to 42000.';
  await record(outcome('42000'), outcome('42000', { payer: 'care_health' }), outcome('7', { argument }));
  const options = { data: service.path, json: true, env: await ledgerEnvOf(service.path) };
  expect((await printedBy(() => patient('erase', ['42000'], options))).error.message).toContain('--payer');
  await printedBy(() => patient('erase', ['42000'], { ...options, payer: 'star_health' }));
  const admin = await signedIn('admin');
  expect((await admin('findPatient', { search: '42000' })).claims).toMatchObject([{ payer: 'care_health' }]);
  await admin('erasePatient', { claims: [{ claimNumber: '42000', payer: 'care_health' }] });
  expect(await wholeLedger(service.ledger.db)).toContain(argument);
});

test("an Idempotency-Key that holds her claim's number goes with her, and other keys stay", async () => {
  const { service, signedIn, clerk } = await appealDesk();
  const open = (number, key, details) =>
    clerk('openCase', { read: claim(number, details) }, { 'idempotency-key': key });
  const others = [`open-${NUMBER}4-1`, '00000000-0000-4000-8000-000000000e12'];
  await open(NUMBER, `open-${NUMBER}-1`, HERS);
  await open('E-12', 'E-12', HERS);
  for (const key of others) await open(`${NUMBER}4`, key);

  const admin = await signedIn('admin');
  await admin('erasePatient', { claims: [...CLAIMS, { claimNumber: 'E-12', payer: 'star_health' }] });
  const kept = await service.ledger.db.selectFrom('deliveries').select('key').execute();
  expect(kept.map(({ key }) => key.split(':')[1]).sort()).toEqual(others.sort());
  await expect(open(NUMBER, `open-${NUMBER}-1`, HERS)).rejects.toMatchObject({ status: 410 });
});

test('retention removes idle cases first and the history later, and nothing until it is set', async () => {
  const { service, clock, signedIn, clerk, admin, id } = await deskThatKnowsHer();
  const edit = { type: 'note', text: 'Call again.', remindOn: '2030-01-01' };
  await clerk('editWork', { id, editId: randomUUID(), edit });
  const count = async (table) => (await service.ledger.db.selectFrom(table).selectAll().execute()).length;
  async function heldOn(day) {
    clock.now = new Date(day);
    await service.ledger.write(service.operator, believeClock);
    await sweep(service);
    return [await count('cases'), await count('outcomes'), await count('triage_claims')];
  }
  expect(await admin('retention')).toEqual({ caseMonths: null, historyMonths: null });
  expect(await heldOn('2040-01-01')).toEqual([2, 3, 2]);
  await (await signedIn('admin'))('setRetention', { caseMonths: 12, historyMonths: 24 });
  expect(await heldOn('2027-11-30')).toEqual([2, 3, 2]);
  expect(await heldOn('2027-12-10')).toEqual([1, 3, 2]);
  expect(await wholeLedger(service.ledger.db)).not.toContain(HERS.patientName);
  // The case with a reminder is still open, so its own outcome stays.
  expect(await heldOn('2028-12-10')).toEqual([1, 1, 1]);
  expect(await verifyAudit(service)).toMatchObject({ intact: true });
});
