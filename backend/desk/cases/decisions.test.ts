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
  expect((await clerk('caseFile', { id })).decision).toEqual(expected && expect.objectContaining(expected));
});

test('two clerks who see one decision record it once, with what was sent and not what was added since', async () => {
  const { clerk, colleague, appealed, itemOf } = await workingDesk();
  const file = await appealed('C-1');
  const { id } = file;
  await openCase(clerk, 'C-1', ['final_bill'], PAID);
  expect(await itemOf(file)).toMatchObject({ state: 'decided' });
  await expect(clerk('recordDecision', { id, result: 'rejected' })).rejects.toMatchObject({ status: 409 });

  const clicks = await Promise.all(
    [clerk, colleague].map((who) => who('recordDecision', { id, result: 'overturned' })),
  );
  expect(clicks.map(({ recorded }) => recorded).sort()).toEqual([false, true]);
  expect(await colleague('recordOutcome', { id, result: 'overturned', decidedOn: '2026-11-30' })).toEqual({
    recorded: false,
  });
  expect(await clerk('caseFile', { id })).toMatchObject({
    decision: null,
    outcomes: [
      {
        result: 'overturned',
        argument: ARGUMENT,
        documents: ['ns1_report', 'platelet_report'],
        denialText: 'OPD-convertible.',
      },
    ],
  });
  expect(await itemOf(file)).toMatchObject({ state: 'settled', deadline: null, record: { proofCount: 1 } });
});

test('a part payment that is later made whole is offered again, and a stale page never takes a win back', async () => {
  const { clerk, appealed, itemOf } = await workingDesk();
  const file = await appealed('C-1', {}, { sentOn: '2026-11-25' });
  await openCase(clerk, 'C-1', [], partly(60_000, { decidedOn: '2026-11-28' }));
  await clerk('recordDecision', { id: file.id, result: 'partial' });
  expect(await itemOf(file)).toMatchObject({ state: 'partly_paid', atStakePaise: 4_000_000 });
  expect((await openCase(clerk, 'C-1', [], PAID)).decision).toMatchObject({ result: 'overturned' });
  await clerk('recordDecision', { id: file.id, result: 'overturned' });
  expect((await openCase(clerk, 'C-1', [], UNDATED)).decision).toBeNull();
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
  const { decision } = await openCase(clerk, 'C-1', [], partly(99_000));
  expect(decision).toMatchObject({ result: 'overturned', recoveredPaise: 1_200_000 });
});

test('a denial reversed with no letter is offered without an argument, and can be waved away', async () => {
  const { clerk, itemOf } = await workingDesk();
  await openCase(clerk, 'C-1');
  const file = await openCase(clerk, 'C-1', [], PAID);
  expect(file.decision).toMatchObject({ result: 'overturned', argument: null, documents: [] });
  await clerk('dismissDecision', { id: file.id });
  expect(await clerk('caseFile', { id: file.id })).toMatchObject({ decision: null, outcomes: [] });
  expect(await itemOf(file)).toMatchObject({ state: 'settled' });
});

test('a reply that was met with a denial is not credited with a later win', async () => {
  const { clerk, appealed } = await workingDesk();
  await appealed('C-1', { status: 'query' }, { kind: 'query_reply' });
  await openCase(clerk, 'C-1', [], { decidedOn: null });
  expect((await openCase(clerk, 'C-1', [], PAID)).decision).toMatchObject({ result: 'overturned', argument: null });
});

test("a clerk's correction of a misread status is no decision", async () => {
  const { clerk } = await workingDesk();
  await openCase(clerk, 'C-1');
  const file = await clerk('openCase', {
    read: claim('C-1'),
    corrections: { status: { was: 'denied', now: 'approved' } },
  });
  expect(file.decision).toBeNull();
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
    { row: 3, isNew: true },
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
