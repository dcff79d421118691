import { expect, test } from 'vitest';
import { claim, openCase } from '../../testing/claims';
import { ARGUMENT, workingDesk } from '../../testing/working-desk';

const UNDATED = { decidedOn: null, reasons: [], denialText: null };
const PAID = { ...UNDATED, status: 'approved', approvedPaise: 10_000_000 };
const PENDING = { ...UNDATED, status: 'pending', approvedPaise: null };
const partly = (rupees, rest = {}) => ({ ...UNDATED, status: 'partly_paid', approvedPaise: rupees * 100, ...rest });

test.each([
  ['the old denial, still on the page', [{}], null],
  ['the old denial, on a list with no dates', [UNDATED], null],
  ['an appeal under review', [PENDING], null],
  ['the old letter, read again during the review', [PENDING, {}], null],
  ['a query', [{ ...UNDATED, status: 'query' }], null],
  ['a payment made before the letter was written', [{ ...PAID, decidedOn: '2026-11-22' }], null],
  [
    'a payment in full',
    [{ ...PAID, decidedOn: '2026-11-30' }],
    { result: 'overturned', recoveredPaise: 10_000_000, decidedOn: '2026-11-30' },
  ],
  ['a payment in part', [partly(60_000)], { result: 'partial', recoveredPaise: 6_000_000, decidedOn: '2026-12-01' }],
  ['a fresh denial', [{ decidedOn: '2026-11-30' }], { result: 'rejected', recoveredPaise: 0 }],
  ['an undated denial after a review', [PENDING, UNDATED], { result: 'rejected' }],
])('after an appeal, %s', async (_, pages, expected) => {
  const { clerk, appealed } = await workingDesk();
  const { id } = await appealed('C-1', {}, { sentOn: '2026-11-25' });
  for (const page of pages) await openCase(clerk, 'C-1', [], page);
  expect((await clerk('caseFile', { id })).outcomes).toMatchObject(expected ? [expected] : []);
});

test('a win is kept once, with what was sent and not what was added since, and goes when it is struck out', async () => {
  const { clerk, colleague, appealed, itemOf } = await workingDesk();
  const file = await appealed('C-1');
  const { id } = file;
  const [{ messageId }] = await Promise.all(
    [clerk, colleague].map((who) => openCase(who, 'C-1', ['final_bill'], PAID)),
  );
  expect(await colleague('recordOutcome', { id, result: 'overturned' })).toEqual({ recorded: false });
  expect((await clerk('caseFile', { id })).outcomes).toMatchObject([
    {
      result: 'overturned',
      argument: ARGUMENT,
      documents: ['ns1_report', 'platelet_report'],
      denialText: 'OPD-convertible.',
    },
  ]);
  expect(await itemOf(file)).toMatchObject({ state: 'settled', deadline: null, record: { proofCount: 1 } });

  await clerk('editHistory', { id, edit: { type: 'strike', eventId: messageId } });
  expect((await openCase(clerk, 'C-1', [], PAID)).outcomes).toEqual([]);
  expect(await itemOf(file)).toMatchObject({ state: 'appealed', record: { proofCount: 0 } });
});

test('a part payment that is later made whole adds up, and a stale page never takes a win back', async () => {
  const { clerk, appealed, itemOf } = await workingDesk();
  const file = await appealed('C-1', {}, { sentOn: '2026-11-25' });
  await openCase(clerk, 'C-1', [], partly(60_000, { decidedOn: '2026-11-28' }));
  expect(await itemOf(file)).toMatchObject({ state: 'partly_paid', atStakePaise: 10_000_000 });
  await openCase(clerk, 'C-1', [], PAID);
  expect((await openCase(clerk, 'C-1', [], UNDATED)).outcomes).toMatchObject([
    { result: 'overturned', recoveredPaise: 10_000_000, claimedPaise: 10_000_000 },
    { result: 'partial', recoveredPaise: 6_000_000 },
  ]);
});

test('a second letter asks for what is left, awaits its own answer, and may end on the same day', async () => {
  const { clerk, appealed, appeal, itemOf } = await workingDesk({ ticking: true });
  const file = await appealed('C-1');
  const { id } = file;
  await clerk('recordOutcome', { id, result: 'overturned', recoveredPaise: 6_000_000 });
  await appeal(file, { kind: 'grievance', text: `Again. ${ARGUMENT}` });
  expect(await clerk('caseFile', { id })).toMatchObject({
    appeals: [{ contestedPaise: 4_000_000 }, { contestedPaise: 10_000_000 }],
    outcomes: [{ result: 'partial', argument: ARGUMENT }],
  });
  expect(await itemOf(file)).toMatchObject({ state: 'appealed' });
  await clerk('recordOutcome', { id, result: 'overturned' });
  const { events, outcomes } = await clerk('caseFile', { id });
  expect(events.filter(({ type }) => type === 'result')).toHaveLength(2);
  expect(outcomes).toMatchObject([
    { result: 'overturned', recoveredPaise: 10_000_000, argument: `Again. ${ARGUMENT}` },
  ]);
});

test('a result that cannot be is refused with its cause, and a corrected day keeps the sum', async () => {
  const { clerk, appealed } = await workingDesk();
  const { id } = await appealed('C-1', {}, { sentOn: '2026-11-25' });
  const record = (result) => clerk('recordOutcome', { id, ...result });
  await expect(record({ result: 'rejected', recoveredPaise: 5_000_000 })).rejects.toThrow(
    'cannot have recovered ₹50,000',
  );
  await expect(record({ result: 'rejected', decidedOn: '2026-10-30' })).rejects.toThrow('before the admission');
  await expect(record({ result: 'rejected', decidedOn: '2026-11-22' })).rejects.toThrow('before the appeal was sent');
  await record({ result: 'partial', recoveredPaise: 2_000_000 });
  await record({ result: 'partial', decidedOn: '2026-11-28', replaces: '2026-12-01' });
  expect((await clerk('caseFile', { id })).outcomes).toMatchObject([
    { decidedOn: '2026-11-28', recoveredPaise: 2_000_000 },
  ]);
});

test('winning back all that was contestable is a full win, though the rightful cuts stand', async () => {
  const { clerk, appealed } = await workingDesk();
  const cut = (item, rupees) => ({
    item,
    billedPaise: null,
    deductedPaise: rupees * 100,
    reason: 'non_payable_items',
    wording: null,
  });
  const short = partly(87_000, {
    reasons: ['non_payable_items'],
    deductions: [cut('Gloves', 1_000), cut('Mesh', 12_000)],
  });
  await appealed('C-1', short);
  const { outcomes } = await openCase(clerk, 'C-1', [], partly(99_000));
  expect(outcomes).toMatchObject([{ result: 'overturned', recoveredPaise: 1_200_000 }]);
});

test('a denial reversed is a win only once someone says that it was appealed', async () => {
  const { clerk } = await workingDesk();
  await openCase(clerk, 'C-1');
  const { id, outcomes } = await openCase(clerk, 'C-1', [], PAID);
  expect(outcomes).toEqual([]);
  await clerk('editHistory', { id, edit: { type: 'sent', what: 'appeal', on: '2026-11-24' } });
  expect((await clerk('caseFile', { id })).outcomes).toMatchObject([{ result: 'overturned', argument: null }]);
});

test('an answered query, and a misread status put right, win nothing', async () => {
  const { clerk, appealed } = await workingDesk();
  const { id } = await appealed('C-1', { status: 'query' }, { kind: 'query_reply' });
  expect((await openCase(clerk, 'C-1', [], PAID)).outcomes).toEqual([]);
  await expect(clerk('recordOutcome', { id, result: 'overturned' })).rejects.toMatchObject({ status: 409 });
  await appealed('C-2');
  const corrections = { status: { was: 'denied', now: 'approved' } };
  expect((await clerk('openCase', { read: claim('C-2'), corrections })).outcomes).toEqual([]);
});

test('a list offers all its changes, keeps nothing until asked, and records them once', async () => {
  const { clerk, colleague, appealed } = await workingDesk();
  await appealed('WON');
  await appealed('SAME');
  await openCase(clerk, 'ASKED', [], PENDING);
  const claims = [
    claim('WON', { ...PAID, payer: null }),
    claim('SAME', UNDATED),
    claim('ASKED', { ...UNDATED, status: 'query' }),
    claim('NEW', UNDATED),
    claim('NEW', UNDATED),
    claim('PAID-AT-ONCE', PAID),
    claim(null),
  ];
  expect(await clerk('listChanges', { claims })).toMatchObject([
    { row: 0, payer: 'star_health', was: 'denied', now: 'approved', decision: { result: 'overturned' } },
    { row: 2, was: 'pending', now: 'query', decision: null },
    { row: 3, laterRows: [4], isNew: true },
  ]);
  expect((await clerk('worklist', { show: 'all' })).total).toBe(3);

  expect(await clerk('recordChanges', { claims })).toEqual({ changed: 3, results: 1 });
  expect(await colleague('recordChanges', { claims })).toEqual({ changed: 0, results: 0 });
  const { items } = await clerk('worklist', { show: 'all' });
  expect(Object.fromEntries(items.map(({ claimNumber, state }) => [claimNumber, state]))).toEqual({
    WON: 'settled',
    SAME: 'appealed',
    ASKED: 'query',
    NEW: 'denied',
  });
});

test("a list's row under another patient's number is named, and the other rows are recorded", async () => {
  const { clerk } = await workingDesk();
  await openCase(clerk, 'TAKEN', [], { ...PENDING, patientName: 'Anita Rao' });
  const claims = [claim('TAKEN', { patientName: 'Vikram Shah', policyNumber: null }), claim('NEW')];
  expect(await clerk('recordChanges', { claims })).toEqual({
    changed: 1,
    results: 0,
    clashes: [expect.stringContaining("claim TAKEN under another patient's name")],
  });
});

test('an appeal cannot be dated between a query and the denial that it is against', async () => {
  const { clerk } = await workingDesk();
  await openCase(clerk, 'C-1', [], { status: 'query', decidedOn: '2026-11-10' });
  const { id } = await openCase(clerk, 'C-1', [], { decidedOn: '2026-11-20' });
  const send = (what) => clerk('editHistory', { id, edit: { type: 'sent', what, on: '2026-11-15' } });
  await expect(send('appeal')).rejects.toThrow('20 Nov 2026');
  await send('query_reply');
});

test("a list's change names every row of its claim, as the first may hold no news", async () => {
  const { clerk } = await workingDesk();
  const authorised = { status: 'approved', stage: 'preauth', approvedPaise: 4_000_000, decidedOn: '2026-11-01' };
  await openCase(clerk, 'AL-1', [], { ...authorised, otherNumbers: ['CL-1'] });
  const claims = [claim('AL-1', authorised), claim('CL-1', { stage: 'claim' })];
  expect(await clerk('listChanges', { claims })).toMatchObject([{ row: 0, laterRows: [1], now: 'denied' }]);
});
