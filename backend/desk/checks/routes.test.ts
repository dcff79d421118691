import { readLetter } from '@shared/reading/letter/read-letter';
import { expect, test } from 'vitest';
import { testService } from '../../testing/test-service';

const bill = { id: 'b1', name: 'bill.pdf', source: 'sent', state: 'read', kinds: ['final_bill'], facts: [] };
const fact = { topic: 'bill_total', value: 100, quote: 'Asha Verma, total 1', page: 1 };
const check = (outcome, rest = {}) => ({
  id: outcome,
  at: '2026-12-01T05:00:00Z',
  portal: 'https://portal.example',
  outcome,
  version: 1,
  verdict: 'block',
  missing: ['discharge_summary'],
  packet: { payer: 'star_health', enclosures: [{ kinds: ['final_bill'], facts: [fact] }] },
  waivers: [{ kind: 'override', items: ['discharge_summary'], reason: 'Asha Verma is waiting, call 9876543210' }],
  claimNumber: 'CIR/2026/1/0412',
  patientName: 'Asha Verma',
  policyNumber: null,
  enclosures: [],
  ...rest,
});

test('an override reaches the supervisor once, and no check names the patient', async () => {
  const { service, signedIn } = await testService();
  const [clerk, supervisor] = [await signedIn('clerk'), await signedIn('supervisor')];
  await clerk('logCheck', check('waived'));
  await clerk('logCheck', check('waived'));
  const { overrides } = await supervisor('queue');
  expect(overrides).toMatchObject([
    { by: clerk.person.name, text: expect.stringContaining('Overridden: Discharge summary') },
  ]);
  const rows = await service.ledger.db.selectFrom('checks').selectAll().execute();
  expect(JSON.stringify([rows, overrides])).not.toMatch(/Asha|9876543210/);
});

test("a sent packet's enclosures join its case", async () => {
  const clerk = await (await testService()).signedIn('clerk');
  await clerk('logCheck', check('sent', { enclosures: [bill] }));
  const [{ caseId }] = await clerk('checks', { outcome: 'sent' });
  expect((await clerk('caseFile', { id: caseId })).enclosures).toMatchObject([
    { source: 'sent', kinds: ['final_bill'] },
  ]);
});

test("an approval letter that was read as the payer's message gives the guard its list too", async () => {
  const clerk = await (await testService()).signedIn('clerk');
  const text = `Star Health\nCashless authorisation letter\nClaim No: CIR/2026/1/0412\nStatus: Approved

Documents to be provided with the claim\n1. Final bill\n2. Indoor case papers`;
  await clerk('openCase', { read: readLetter([{ text }]).claims[0].claim, from: 'letter' });
  expect(await clerk('casesNumbered', { claimNumber: 'CIR/2026/1/0412' })).toMatchObject([
    { asksFor: ['final_bill', 'indoor_case_papers'] },
  ]);
});

test('the guard finds a case by its number, with the papers that its approval letter asks for', async () => {
  const clerk = await (await testService()).signedIn('clerk');
  await clerk('logCheck', check('sent', { enclosures: [{ ...bill, asksFor: ['id_proof'] }] }));
  expect(await clerk('casesNumbered', { claimNumber: 'cir/2026/1/0412' })).toEqual([
    { payer: 'star_health', diagnosisGroup: null, patientName: 'Asha Verma', asksFor: ['id_proof'] },
  ]);
  expect(await clerk('casesNumbered', { claimNumber: 'CIR/2026/1/0413' })).toEqual([]);
});

test('a pre-authorisation with no number opens a case by its patient and day of admission', async () => {
  const clerk = await (await testService()).signedIn('clerk');
  const packet = { payer: 'star_health', stage: 'preauth', admittedOn: '2026-12-01', enclosures: [] };
  await clerk('logCheck', check('sent', { id: 'nameless', claimNumber: null, patientName: null, packet }));
  expect(await clerk('checks', {})).toMatchObject([{ caseId: null }]);
  for (const id of ['first', 'again']) await clerk('logCheck', check('sent', { id, claimNumber: null, packet }));
  const caseIds = (await clerk('checks', {})).flatMap(({ caseId }) => caseId ?? []);
  expect(caseIds).toEqual([caseIds[0], caseIds[0]]);
});

test('an override made while nobody was signed in is not put down to whoever delivers it', async () => {
  const supervisor = await (await testService()).signedIn('supervisor');
  await supervisor('logCheck', check('waived', { signedOut: true }));
  expect((await supervisor('queue')).overrides).toMatchObject([{ by: 'Nobody was signed in' }]);
  expect(await supervisor('checks', {})).toMatchObject([{ by: 'Nobody was signed in' }]);
});

test('a check replays on the rules that it names, after they have changed', async () => {
  const supervisor = await (await testService()).signedIn('supervisor');
  await supervisor('logCheck', check('blocked'));
  await supervisor('propose', {
    patch: { action: 'remove_rule', ruleId: 'starter-discharge-summary' },
    why: 'A trial',
  });
  const { proposals } = await supervisor('proposals');
  await supervisor('approveProposal', { id: proposals[0].id, from: 1 });
  await supervisor('logCheck', check('blocked', { id: 'later', version: 2 }));

  expect(await supervisor('replayCheck', { id: 'blocked' })).toMatchObject({ agrees: true, verdict: 'block' });
  expect(await supervisor('replayCheck', { id: 'later' })).toMatchObject({ agrees: false, verdict: 'warn' });
});
