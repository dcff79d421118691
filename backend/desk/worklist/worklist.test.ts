import { randomUUID } from 'node:crypto';
import { worklistApi } from '@shared/api/worklist';
import { filterCopy } from '@shared/claims/work/filter-copy';
import { historyLine } from '@shared/history/history-line';
import { dayOf } from '@shared/text/dates';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openCase } from '../../testing/claims';
import { workingDesk } from '../../testing/working-desk';
import { importHistory } from '../history/import-history';

const edit = (who, { id }, change, editId = randomUUID()) => who('editWork', { id, editId, edit: change });
const numbersOf = ({ items }) => items.map(({ claimNumber }) => claimNumber);

async function busyDesk() {
  const desk = await workingDesk();
  const { clerk, appealed } = desk;
  const query = await openCase(clerk, 'QUERY', [], { status: 'query', replyBy: '2026-12-01', payer: 'care_health' });
  const denied = await openCase(clerk, 'DENIED', [], { patientName: 'Ravi 100% Sample', claimedPaise: 50_000_000 });
  const late = await appealed('LATE', { decidedOn: '2026-11-01' }, { sentOn: '2026-11-10' });
  const waiting = await appealed('WAITING', {}, { sentOn: '2026-11-25' });
  const paid = await openCase(clerk, 'PAID', [], { status: 'approved' });
  return { ...desk, query, denied, late, waiting, paid };
}

test('lists open cases by deadline, and tells ours from the payer’s', async () => {
  const { clerk } = await busyDesk();
  const list = await clerk('worklist');
  expect(list.items.map(({ claimNumber, state, deadline }) => [claimNumber, state, dayOf(deadline.dueAt)])).toEqual([
    ['LATE', 'appealed', '2026-11-25'],
    ['QUERY', 'query', '2026-12-01'],
    ['WAITING', 'appealed', '2026-12-10'],
    ['DENIED', 'denied', '2026-12-20'],
  ]);
  expect(list.counts).toEqual({ open: 4, due: 1, payer_late: 1, atStakePaise: 80_000_000 });
  expect(numbersOf(await clerk('worklist', { show: 'due' }))).toEqual(['QUERY']);
  expect(numbersOf(await clerk('worklist', { show: 'payer_late' }))).toEqual(['LATE']);
  expect(numbersOf(await clerk('worklist', { show: 'closed' }))).toEqual(['PAID']);
  expect(numbersOf(await clerk('worklist', { order: 'rupees', limit: 1 }))).toEqual(['DENIED']);
});

test('searches names, numbers and notes, and takes wildcards as text', async () => {
  const { clerk, late } = await busyDesk();
  await edit(clerk, late, { type: 'note', text: 'Courier docket lost' });
  const search = async (search) => numbersOf(await clerk('worklist', { show: 'all', search }));
  expect(await search('rAVI')).toEqual(['DENIED']);
  expect(await search('sample ravi')).toEqual(['DENIED']);
  expect(await search('pa id')).toEqual(['PAID']);
  expect(await search('docket')).toEqual(['LATE']);
  expect(await search('%')).toEqual(['DENIED']);
  expect(await search("_'!")).toEqual([]);
});

test("a PC's copy answers every filter on open cases as the service does", async () => {
  const { clerk, service, denied, waiting, paid } = await busyDesk();
  await edit(clerk, denied, { type: 'assign', was: null, now: clerk.person.id });
  await edit(clerk, waiting, { type: 'note', text: 'Ring them', remindOn: '2026-12-01' });
  await edit(clerk, paid, { type: 'note', text: 'Check the UTR', remindOn: '2026-12-05' });
  const copy = await clerk('worklist');
  const filters = fc.record(
    {
      show: fc.constantFrom('open', 'due', 'payer_late'),
      search: fc.constantFrom('asha', 'ring', 'AI', '%'),
      state: fc.constantFrom('appealed', 'denied', 'query'),
      payer: fc.constantFrom('star_health', 'care_health'),
      owner: fc.constantFrom('nobody', clerk.person.id),
      order: fc.constant('rupees'),
      offset: fc.constant(1),
    },
    { requiredKeys: [] },
  );
  const sparse = filters.chain((filter) => fc.subarray(Object.entries(filter)).map(Object.fromEntries));
  for (const filter of fc.sample(sparse, { seed: 7, numRuns: 80 })) {
    const local = filterCopy(copy, worklistApi.worklist.input.parse(filter), service.ledger.now().getTime());
    expect(local, JSON.stringify(filter)).toEqual(await clerk('worklist', filter));
  }
});

test("a PC's copy finds a part-paid claim by its UTR", async () => {
  const { clerk, service } = await workingDesk();
  const paid = { status: 'partly_paid', approvedPaise: 6_000_000, receivedPaise: 6_000_000, utr: 'N2612310077' };
  await openCase(clerk, 'SHORT', [], paid);
  const filter = worklistApi.worklist.input.parse({ search: 'n26123' });
  expect(numbersOf(filterCopy(await clerk('worklist'), filter, service.ledger.now().getTime()))).toEqual(['SHORT']);
});

test("a supervisor's clocks move open deadlines, but not a day that the payer's letter set", async () => {
  const { clerk, supervisor, itemOf, query, denied } = await busyDesk();
  const lengths = { reconsideration: 30, query_reply: 60, appeal: 5 };
  await expect(clerk('setClocks', { lengths })).rejects.toMatchObject({ status: 403 });
  await expect(supervisor('setClocks', { lengths: { appeal: 0 } })).rejects.toMatchObject({ status: 400 });
  await supervisor('setClocks', { lengths });
  expect(await clerk('clocks')).toMatchObject({ ...lengths, grievance: 14 });
  const list = await clerk('worklist');
  expect(numbersOf(list)).toEqual(['DENIED', 'QUERY', 'LATE', 'WAITING']);
  expect(list.counts).toMatchObject({ due: 2, payer_late: 0 });
  expect(dayOf((await itemOf(query)).deadline.dueAt)).toBe('2026-12-01');
  expect(dayOf((await itemOf(denied)).deadline.dueAt)).toBe('2026-11-25');
});

test("a note loses the patient's identifiers, arrives once, and reminds until it is done", async () => {
  const { clerk, colleague, itemOf, waiting } = await busyDesk();
  const noteId = randomUUID();
  const note = { type: 'note', text: 'Asha Demo (P/1111/22) is on 9876543210', remindOn: '2026-12-01' };
  await edit(clerk, waiting, note, noteId);
  await edit(clerk, waiting, note, noteId);
  const { notes } = await itemOf(waiting);
  expect(notes).toMatchObject([{ by: clerk.person.name, text: expect.not.stringMatching(/Asha|1111|98765/) }]);
  expect(numbersOf(await colleague('worklist', { show: 'due' }))).toContain('WAITING');
  await edit(colleague, waiting, { type: 'reminded', noteId });
  expect(numbersOf(await colleague('worklist', { show: 'due' }))).toEqual(['QUERY']);
});

test('an edit that was overtaken changes nothing, and is kept as a note', async () => {
  const { clerk, colleague, itemOf, denied } = await busyDesk();
  const { turn } = await itemOf(denied);
  await edit(colleague, denied, { type: 'assign', was: null, now: colleague.person.id });
  await openCase(colleague, 'DENIED', [], { status: 'query', decidedOn: '2026-11-30' });

  expect(await edit(clerk, denied, { type: 'assign', was: null, now: clerk.person.id })).toEqual({ overtaken: true });
  expect(await edit(clerk, denied, { type: 'close', turn, why: 'Rightly denied' })).toEqual({ overtaken: true });
  expect(await itemOf(denied)).toMatchObject({
    ownerId: colleague.person.id,
    closed: false,
    notes: [{ text: expect.stringContaining(clerk.person.name) }, { text: expect.stringContaining('Rightly denied') }],
  });
  await expect(edit(clerk, denied, { type: 'assign', was: null, now: 'no-one' })).rejects.toThrow(/not a clerk/);
});

test('a closed case stays closed when read again, and comes back when the payer moves', async () => {
  const { clerk, itemOf } = await workingDesk();
  const file = await openCase(clerk, 'C-1', [], { decidedOn: null });
  await edit(clerk, file, { type: 'close', turn: (await itemOf(file)).turn, why: 'Rightly denied' });
  await openCase(clerk, 'C-1');
  expect(await clerk('worklist')).toMatchObject({ total: 0, counts: { atStakePaise: 0 } });
  await openCase(clerk, 'C-1', [], { status: 'query', decidedOn: '2026-11-30' });
  expect(numbersOf(await clerk('worklist'))).toEqual(['C-1']);
});

test('a win brought in from a register settles its open case', async () => {
  const { clerk, service } = await workingDesk();
  await openCase(clerk, 'C-1');
  const win = {
    type: 'outcome',
    claimNumber: 'c-1',
    payer: 'star_health',
    reason: 'other',
    decidedOn: '2026-11-28',
    result: 'overturned',
  };
  await service.ledger.write(service.operator, (change) => importHistory(change, [historyLine.parse(win)]));
  expect((await clerk('worklist')).total).toBe(0);
});
