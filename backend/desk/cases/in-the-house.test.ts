import { readFileSync } from 'node:fs';
import { BLANK_CLAIM } from '@shared/claims/claim';
import { readLetter } from '@shared/reading/letter/read-letter';
import { expect, test } from 'vitest';
import { erasePatient } from '../../server/erasure/erase-patient';
import { casesMatching } from '../../server/erasure/leads';
import { testService, wholeLedger } from '../../testing/test-service';

const letter = (name) => {
  const text = readFileSync(new URL(`../../../eval/cases/book/${name}`, import.meta.url), 'utf8');
  return { read: readLetter([{ text }]).claims[0].claim, from: 'letter' };
};

const STAY = { ...BLANK_CLAIM, payer: 'new_india', claimType: 'cashless', admittedOn: '2026-12-26' };
const HIS = { ...STAY, patientName: 'Suresh B Jadhav', ipNumber: 'IP/26/18841' };
const admit = (clerk, read = HIS) => clerk('openCase', { read, from: 'admission' });
const work = async (clerk) => (await clerk('worklist', { show: 'all' })).items;
const sent = (clerk, id, what, at) =>
  clerk('editHistory', {
    id,
    edit: { type: 'sent', what, on: at.slice(0, 10), at: new Date(`${at}+05:30`).toISOString() },
  });
const dueAt = (at) => new Date(`${at}+05:30`).toISOString();

test('a case opened from an IP number takes its claim number later, and counts each request in hours', async () => {
  const { signedIn } = await testService({ today: '2026-12-31' });
  const clerk = await signedIn('clerk');
  const { id } = await admit(clerk);
  expect(await work(clerk)).toMatchObject([
    { state: 'in_hospital', ownerId: expect.any(String), deadline: { clock: 'preauth_request' } },
  ]);
  await sent(clerk, id, 'preauth', '2026-12-26T10:00');
  await sent(clerk, id, 'preauth', '2026-12-26T10:30');
  expect(await work(clerk)).toMatchObject([{ deadline: { clock: 'preauth', dueAt: dueAt('2026-12-26T11:00') } }]);

  await clerk('openCase', letter('1-preauth.txt'));
  expect(await work(clerk)).toMatchObject([{ caseId: id, claimNumber: '41877203', deadline: { clock: 'stay' } }]);
  await sent(clerk, id, 'enhancement', '2026-12-29T15:00');
  await clerk('openCase', letter('2-enh.txt'));
  await sent(clerk, id, 'enhancement', '2026-12-29T18:00');
  expect(await work(clerk)).toMatchObject([{ deadline: { clock: 'enhancement', dueAt: dueAt('2026-12-29T21:00') } }]);

  await sent(clerk, id, 'discharge', '2026-12-31T09:00');
  expect((await clerk('worklist', { show: 'waiting' })).items).toMatchObject([
    { deadline: { clock: 'final_authorisation', dueAt: dueAt('2026-12-31T12:00') } },
  ]);
  await clerk('openCase', letter('3-final.txt'));
  expect(await work(clerk)).toMatchObject([{ caseId: id, state: 'to_submit' }]);
  expect((await clerk('book', { search: '18841' })).lines).toMatchObject([{ caseId: id }]);
});

test("an answer with no day of admission finds the request by its patient and policy, but not a namesake's", async () => {
  const { signedIn } = await testService({ today: '2026-12-31' });
  const clerk = await signedIn('clerk');
  const { read } = letter('1-preauth.txt');
  const { id } = await admit(clerk, { ...STAY, patientName: read.patientName, policyNumber: read.policyNumber });
  const other = { ...read, claimNumber: '555', policyNumber: '999000111', ipNumber: null };
  expect((await clerk('openCase', { read: other, from: 'letter' })).id).not.toBe(id);
  expect((await clerk('openCase', { read, from: 'letter' })).id).toBe(id);
});

test('twins on one policy are two stays, and part of an IP number joins nobody', async () => {
  const clerk = await (await testService({ today: '2026-12-31' })).signedIn('clerk');
  const twin = { ...HIS, policyNumber: 'P/1' };
  const { id } = await admit(clerk, twin);
  expect((await admit(clerk, { ...twin, ipNumber: 'IP/26/18850' })).id).not.toBe(id);
  await admit(clerk, { ...STAY, claimNumber: 'C-101', patientName: 'Asha Rao', ipNumber: '412' });
  const other = { ...STAY, claimNumber: 'C-101', patientName: 'Vikram Shah', ipNumber: '4127', claimedPaise: 100 };
  await expect(admit(clerk, other)).rejects.toThrow("another patient's name");
});

test("an IP number is erased with its patient, whom the payer's first letter does not bring back", async () => {
  const { signedIn, service } = await testService({ today: '2026-12-31' });
  const clerk = await signedIn('clerk');
  const { read } = letter('2-enh.txt');
  await admit(clerk, { ...HIS, patientName: read.patientName });
  const claims = await casesMatching(service.ledger.db, '18841');
  await erasePatient(service, service.operator, claims);
  expect(await wholeLedger(service.ledger.db)).not.toContain('IP/26/18841');
  await expect(clerk('openCase', { read, from: 'letter' })).rejects.toMatchObject({ status: 410 });
});

test.each([
  ['query', 'stay_query'],
  ['denied', 'stay_refusal'],
])('a pre-authorisation that is met with "%s" is due in hours', async (status, clock) => {
  const clerk = await (await testService({ today: '2026-12-26' })).signedIn('clerk');
  await clerk('openCase', { read: { ...HIS, stage: 'preauth', status } });
  expect((await clerk('worklist', { show: 'waiting' })).items).toMatchObject([{ deadline: { clock } }]);
});

test("the guard's send finds the admitted case by its IP number, and is logged though that is another patient's", async () => {
  const { signedIn } = await testService({ today: '2026-12-31' });
  const clerk = await signedIn('clerk');
  const { id } = await admit(clerk);
  const send = (patientName) =>
    clerk('logCheck', {
      ...{ id: patientName, at: '2026-12-26T05:00:00Z', portal: 'https://portal.example', outcome: 'sent' },
      ...{ version: 0, verdict: 'pass', missing: [], waivers: [], enclosures: [], claimNumber: null },
      packet: { ...STAY, stage: 'preauth', dischargedOn: undefined, enclosures: [] },
      ...{ patientName, policyNumber: null, ipNumber: HIS.ipNumber },
    });
  await send('Suresh Jadhav');
  expect(await work(clerk)).toMatchObject([{ caseId: id, deadline: { clock: 'preauth' } }]);
  await send('Leela Menon');
  expect(await work(clerk)).toHaveLength(2);
});
