import { expect, test } from 'vitest';
import { claim, openCase, paper } from '../../testing/claims';
import { workingDesk } from '../../testing/working-desk';

test('reading a claim again, however its number is typed, changes nothing', async () => {
  const { clerk, colleague } = await workingDesk();
  const first = await openCase(clerk, 'cir/26/1', ['final_bill']);
  const timeline = await clerk('timeline', { id: first.id });
  expect(await openCase(colleague, 'cir/26/1', ['final_bill'])).toEqual(first);
  expect(await clerk('timeline', { id: first.id })).toEqual(timeline);
  expect((await openCase(clerk, ' CIR/26/ 1')).id).toBe(first.id);
});

test('a list row does not erase what the letter said, and an older letter does not undo a newer one', async () => {
  const { clerk } = await workingDesk();
  await openCase(clerk, 'C-1');
  const row = await openCase(clerk, 'C-1', [], { reasons: [], denialText: null, decidedOn: null, patientName: null });
  expect(row.claim).toEqual(claim('C-1', { stage: 'claim' }));
  const older = await openCase(clerk, 'C-1', [], { status: 'query', decidedOn: '2026-11-10' });
  expect(older.claim).toMatchObject({ status: 'denied', decidedOn: '2026-11-20' });
});

test('a correction holds until the payer changes that value', async () => {
  const { clerk } = await workingDesk();
  await clerk('openCase', { read: claim('C-1'), corrections: { claimedPaise: { was: 10_000_000, now: 100 } } });
  expect((await openCase(clerk, 'C-1')).claim.claimedPaise).toBe(100);
  expect((await openCase(clerk, 'C-1', [], { claimedPaise: 500 })).claim.claimedPaise).toBe(500);
});

test("the patient's name and policy number are kept only in their own columns", async () => {
  const { clerk, service } = await workingDesk();
  const denialText = 'Asha Demo, policy P/1111/22, needed no admission.';
  await clerk('openCase', {
    read: claim('C-1', { denialText }),
    enclosures: [{ ...paper('final_bill'), name: 'Asha Demo bill.pdf' }],
  });
  const { id } = await openCase(clerk, 'C-1', [], { status: 'approved', decidedOn: '2026-11-30', denialText: null });
  const line = { item: 'Room for Asha Demo', billedPaise: 100, deductedPaise: 100, reason: null, wording: denialText };
  await clerk('correctBill', { id, revision: 0, lines: [line] });

  const all = (table) => service.ledger.db.selectFrom(table).selectAll().execute();
  const [{ patient_name, policy_number, ...rest }] = await all('cases');
  expect([patient_name, policy_number]).toEqual(['Asha Demo', 'P/1111/22']);
  const elsewhere = await Promise.all(['enclosures', 'bills', 'work', 'events', 'audit'].map(all));
  expect(JSON.stringify([rest, elsewhere])).not.toMatch(/Asha|1111\/22/);
});

test('a case needs its insurer and number, and belongs to one desk', async () => {
  const { clerk, signedIn } = await workingDesk();
  await expect(openCase(clerk, 'C-1', [], { payer: null })).rejects.toThrow(/needs its insurer/);
  const { id } = await openCase(clerk, 'C-1');
  const stranger = await signedIn('clerk', 'another');
  await expect(stranger('caseFile', { id })).rejects.toMatchObject({ status: 404 });
  await expect(stranger('correctBill', { id, revision: 0, terms: {} })).rejects.toMatchObject({ status: 404 });
  expect(await stranger('worklist', { show: 'all', search: 'Asha' })).toMatchObject({ total: 0, items: [] });
});

test("a clerk's relabelling outlives the next visit, and an enclosure can be taken off", async () => {
  const { clerk } = await workingDesk();
  const { id, enclosures } = await openCase(clerk, 'C-1', ['lab_report']);
  const enclosureId = enclosures[0].id;
  await clerk('relabelEnclosure', { id, enclosureId, kinds: ['ns1_report'] });
  expect((await openCase(clerk, 'C-1', ['lab_report'])).enclosures).toMatchObject([{ kinds: ['ns1_report'] }]);
  await clerk('removeEnclosure', { id, enclosureId });
  expect((await clerk('caseFile', { id })).enclosures).toEqual([]);
});

test("an audit's corrections are shared and never overwritten unseen; only its terms outlive a new decision", async () => {
  const { clerk, colleague } = await workingDesk();
  const short = { status: 'partly_paid', approvedPaise: 9_000_000 };
  const { id } = await openCase(clerk, 'C-1', [], short);
  const lines = [{ item: 'Mesh', billedPaise: null, deductedPaise: 1_000_000, reason: null, wording: null }];
  const terms = { coPayPercent: 10 };
  await clerk('correctBill', { id, revision: 0, lines });
  await expect(colleague('correctBill', { id, revision: 0, lines: [] })).rejects.toMatchObject({ status: 409 });
  await colleague('correctBill', { id, revision: 1, terms });
  expect((await clerk('caseFile', { id })).bill).toEqual({ lines, terms, revision: 2 });
  const later = await openCase(clerk, 'C-1', [], { ...short, approvedPaise: 9_500_000 });
  expect(later.bill).toMatchObject({ lines: null, terms });
});
