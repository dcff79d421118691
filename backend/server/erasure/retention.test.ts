import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { recordOutcomes } from '../../memory/history/record-outcomes';
import { openCase } from '../../testing/claims';
import { outcome } from '../../testing/desk-with-history';
import { testService } from '../../testing/test-service';
import { sweep, sweepHeldBy } from './retention';

const DAY_MS = 86_400_000;

/** An open case and a closed one, each with an outcome, and three months' retention. */
async function desk() {
  const { service, signedIn, clock } = await testService();
  const { ledger, operator } = service;
  const close = async (claimNumber) => {
    const clerk = await signedIn('clerk');
    const { id } = await openCase(clerk, claimNumber);
    const [{ turn }] = (await clerk('worklist', { caseId: id })).items;
    await clerk('editWork', { id, editId: randomUUID(), edit: { type: 'close', turn, why: 'written_off' } });
  };
  const lost = (number) => outcome(number, { result: 'rejected', decidedOn: '2026-12-01' });
  await ledger.write(operator, (change) => recordOutcomes(change, ['OPEN', 'CLOSED'].map(lost)));
  await openCase(await signedIn('clerk'), 'OPEN');
  await close('CLOSED');
  await (await signedIn('admin'))('setRetention', { caseMonths: 3, historyMonths: 3 });
  const keysIn = async (table) =>
    (await ledger.db.selectFrom(table).select('claim_key').execute()).map((row) => row.claim_key).sort();
  async function sweptOn(day) {
    clock.now = new Date(day);
    await sweep(service);
    return { cases: await keysIn('cases'), outcomes: await keysIn('outcomes') };
  }
  async function runUntil(day) {
    while (clock.now < new Date(day)) await sweptOn(clock.now.getTime() + 2 * DAY_MS);
  }
  return { ledger, signedIn, close, sweptOn, runUntil };
}

const BOTH = { cases: ['CLOSED', 'OPEN'], outcomes: ['CLOSED', 'OPEN'] };
const ONLY_OPEN = { cases: ['OPEN'], outcomes: ['OPEN'] };

test('a clock ten years ahead deletes nothing, however long it stays so, and the sweep goes on once it is right', async () => {
  const { ledger, sweptOn, runUntil } = await desk();
  expect(await sweptOn('2036-12-01')).toEqual(BOTH);
  expect(await sweptOn('2036-12-02')).toEqual(BOTH);
  expect(await sweepHeldBy(ledger.db, ledger.now())).toMatchObject({ from: expect.stringContaining('2026-12-01') });
  expect(await sweptOn('2026-12-02')).toEqual(BOTH);
  await runUntil('2027-03-10');
  expect(await sweptOn('2027-03-12')).toEqual(ONLY_OPEN);
});

test('a jump too small to ask about deletes nothing early', async () => {
  const { sweptOn, runUntil } = await desk();
  await runUntil('2027-02-26');
  expect(await sweptOn('2027-03-05')).toEqual(BOTH);
});

test('an open case and its outcome never expire, even when the date is confirmed', async () => {
  const { signedIn, sweptOn } = await desk();
  await sweptOn('2036-12-01');
  const admin = await signedIn('admin');
  expect((await admin('upkeep')).clockJump).not.toBeNull();
  await expect(admin('confirmDate', { today: '2026-12-01' })).rejects.toThrow("The service's clock says");
  expect(await sweptOn('2036-12-01')).toEqual(BOTH);
  await admin('confirmDate', { today: '2036-12-01' });
  expect(await sweptOn('2036-12-01')).toEqual(ONLY_OPEN);
});

test('a case that was closed while the clock was behind does not look old afterwards', async () => {
  const { close, sweptOn } = await desk();
  await sweptOn('2001-01-01');
  await close('MEANWHILE');
  expect((await sweptOn('2026-12-02')).cases).toContain('MEANWHILE');
});
