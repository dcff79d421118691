import { randomUUID } from 'node:crypto';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { verifyBundle } from '@shared/rules/bundle';
import { sql } from 'kysely';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { recordOutcomes } from '../../memory/history/record-outcomes';
import { countWaiting } from '../../memory/outbox/outbox';
import { countDecisions } from '../../memory/outbox/reconcile';
import { restore } from '../../server/upkeep/restore';
import { DENGUE } from '../../testing/appeal-desk';
import { busyDay, everythingShown, holding, MEERA, platelets } from '../../testing/busy-day';
import { openCase } from '../../testing/claims';
import { outcome } from '../../testing/desk-with-history';
import { follow } from '../../testing/follow-events';
import { ledgerEnv } from '../../testing/ledger-env';
import { startTestPostgres } from '../../testing/postgres-server';
import { quickPasswords } from '../../testing/quick-passwords';
import { scratchFolder, testService, wholeLedger } from '../../testing/test-service';
import { verifyAudit } from '../audit/verify';
import { backUp } from '../backup/back-up';
import { addDesk } from '../people/desks';
import { isPostgres } from './connect';
import { Ledger } from './ledger';

quickPasswords();

const postgres = await startTestPostgres();
afterAll(() => postgres?.stop());

const onSqlite = async () => ({ DATABASE_URL: undefined });
const onPostgres = () => ledgerEnv(postgres.url);
const KINDS = [
  ['SQLite', onSqlite, postgres ? onPostgres : onSqlite],
  ...(postgres ? [['PostgreSQL', onPostgres, onSqlite]] : []),
];

describe.each(KINDS)('the ledger on %s', (kind, newLedger, otherKind) => {
  test('keeps the work of every capability, and a backup moves all of it to the other kind', async () => {
    const env = await newLedger();
    const desk = await testService({ env });
    expect(isPostgres(desk.service.ledger.db)).toBe(kind === 'PostgreSQL');
    const { session, pc, caseId } = await busyDay(desk);
    const shown = await everythingShown(holding(desk, session), caseId);
    expect(shown).toMatchObject({
      caseFile: { claim: { claimedPaise: 3_000_000_000 }, outcomes: [{ result: 'overturned' }] },
      recall: { precedents: [{ proofCount: 1 }] },
      worklist: { total: 2, counts: { open: 1 } },
      insights: { total: { won: 2, lost: 1 } },
      ruleSet: { version: 2 },
      queue: { overrides: [{ by: 'Meera' }] },
      triageClaim: { links: [{ claimNumber: 'A/1' }] },
    });

    const { file } = await backUp(
      { path: desk.service.path, databaseUrl: env.DATABASE_URL },
      join(scratchFolder(), 'b'),
    );
    const there = { data: scratchFolder(), env: await otherKind() };
    await restore(file, { path: there.data, databaseUrl: there.env.DATABASE_URL });
    const moved = await testService(there);
    const call = holding(moved, await moved.anyone('signIn', { ...MEERA, ...pc }));
    // The restore and the sign-in are in the log, and the old sessions are gone.
    const changed = { auditLog: expect.anything(), people: [{ ...shown.people[0], sessions: 1 }] };
    expect(await everythingShown(call, caseId)).toEqual({ ...shown, ...changed });
    expect(await verifyAudit(moved.service)).toMatchObject({ intact: true });
    // What a paired browser holds: its token, its people's PINs, and the key that it pinned.
    const again = await moved.anyone('signInWithPin', { personId: session.person.id, pin: '4821', ...pc });
    expect(again.ledgerId).toBe(session.ledgerId);
    expect(await verifyBundle((await call('ruleBundle')).jws, session.bundleKey)).toMatchObject({ version: 2 });
  });

  test('keeps nothing of a write that fails', async () => {
    const { ledger, operator } = (await testService({ env: await newLedger() })).service;
    const before = await wholeLedger(ledger.db);
    const failing = ledger.write(operator, async (change) => {
      await recordOutcomes(change, [outcome('S-1')]);
      await change.audit('test.note', 'S-1');
      throw new Error('half-way');
    });
    await expect(failing).rejects.toThrow('half-way');
    expect(await wholeLedger(ledger.db)).toBe(before);
  });

  test('refuses a ledger of a newer version, and leaves it as it was', async () => {
    const env = await newLedger();
    const { ledger, path } = (await testService({ env })).service;
    await ledger.db.insertInto('migrations').values({ name: '999-later' }).execute();
    const before = await wholeLedger(ledger.db);
    await expect(Ledger.open({ dataFolder: path, databaseUrl: env.DATABASE_URL })).rejects.toThrow('newer ClaimShield');
    expect(await wholeLedger(ledger.db)).toBe(before);
  });
});

describe.skipIf(!postgres)('a chain on PostgreSQL', () => {
  async function twoCopies(options = {}) {
    const env = { ...options.env, ...(await onPostgres()) };
    const first = await testService({ ...options, env });
    const data = scratchFolder();
    cpSync(first.service.path, data, { recursive: true });
    return [first, await testService({ ...options, env, data })];
  }

  test('copies that start together make one ledger', async () => {
    const { DATABASE_URL: databaseUrl } = await onPostgres();
    const ledgers = await Promise.all([1, 2, 3].map(() => Ledger.open({ dataFolder: '', databaseUrl })));
    onTestFinished(() => Promise.all(ledgers.map((ledger) => ledger.close())));
    expect(new Set(ledgers.map(({ id }) => id)).size).toBe(1);
  });

  test('a copy with other keys is refused, and so is a restore over a ledger', async () => {
    const env = await onPostgres();
    const { path } = (await testService({ env })).service;
    await expect(testService({ env })).rejects.toThrow('does not hold the keys');
    const { file } = await backUp({ path, databaseUrl: env.DATABASE_URL }, join(scratchFolder(), 'b'));
    const target = { path: join(scratchFolder(), 'new'), databaseUrl: env.DATABASE_URL };
    await expect(restore(file, target)).rejects.toThrow('already holds a ledger');
    expect(existsSync(target.path)).toBe(false);
  });

  test('events reach the clients of both copies, in one order', async () => {
    const copies = await twoCopies();
    const clerks = [await copies[0].signedIn('clerk'), await copies[1].signedIn('supervisor')];
    const streams = await Promise.all(copies.map(({ app }, at) => follow(app, clerks[at])));
    const opened = await Promise.all([0, 1, 2, 3, 4, 5].map((n) => openCase(clerks[n % 2], `S-${n}`)));
    const last = await openCase(clerks[0], 'LAST');
    const [one, other] = await Promise.all(streams.map((readUpTo) => readUpTo(last.id)));
    expect(one).toEqual(other);
    expect(one.map(({ caseId }) => caseId)).toEqual(expect.arrayContaining(opened.map(({ id }) => id)));
    for (const { service } of copies) expect(await verifyAudit(service)).toMatchObject({ intact: true });
  });

  test('simultaneous approvals make one version, and a write retried at the other copy happens once', async () => {
    const copies = await twoCopies();
    const supervisor = await copies[0].signedIn('supervisor');
    const calls = copies.map((copy) => holding(copy, supervisor));
    await Promise.all(calls.map((call) => call('propose', platelets(), { 'idempotency-key': 'once' })));
    const { proposals } = await supervisor('proposals');
    expect(proposals).toHaveLength(1);
    const both = await Promise.allSettled(
      calls.map((call) => call('approveProposal', { id: proposals[0].id, from: 1 })),
    );
    expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await supervisor('ruleVersions')).toHaveLength(2);
  });

  test.skipIf(!process.env.HINDSIGHT_URL)('the outbox delivers each record to their Hindsight once', async () => {
    const env = { ...process.env, CLAIMSHIELD_BANK: `test-${randomUUID()}` };
    const copies = (await twoCopies({ memory: 'attach', env })).map(({ service }) => service);
    const retains = copies.map(({ memory }) => vi.spyOn(memory, 'retain'));
    for (const { memory } of copies) await memory.settled();
    // Three batches, so that both copies get some.
    const outcomes = Array.from({ length: 24 }, (_, n) => outcome(`S-${n}`));
    await copies[0].ledger.write(copies[0].operator, (change) => recordOutcomes(change, outcomes));
    await expect.poll(() => countWaiting(copies[0].ledger.db), { timeout: 50_000 }).toBe(0);
    const retained = retains.flatMap(({ mock }) => mock.calls.flat(2).map(({ id }) => id));
    // A decision and its lesson.
    expect([retained.length, new Set(retained).size]).toEqual([48, 48]);
    expect(await countDecisions(copies[1])).toEqual({ ledger: 24, hindsight: 24 });
  });

  test('desks share what won, and see only their own patients', async () => {
    const [first, second] = await twoCopies();
    await first.service.ledger.write(first.service.operator, async (change) => {
      await addDesk(change, { id: 'pune', name: 'Pune', hospital: '', address: '' });
      await recordOutcomes(change, [outcome('S-1')]);
    });
    const { id } = await openCase(await first.signedIn('clerk'), 'S-2');
    const pune = await second.signedIn('supervisor', 'pune');
    expect((await pune('recall', DENGUE)).precedents).toMatchObject([{ proofCount: 1 }]);
    await expect(pune('caseFile', { id })).rejects.toMatchObject({ status: 404 });
    expect(await pune('worklist', { show: 'all', search: 'Asha' })).toMatchObject({ total: 0 });
  });

  test('a connection that is cut in the middle of a write loses that write alone', async () => {
    const { service, signedIn } = await testService({ env: await onPostgres() });
    const cut = service.ledger.write(service.operator, async (change) => {
      await change.audit('test.note', 'lost');
      await sql`select pg_terminate_backend(pg_backend_pid())`.execute(change.db);
    });
    await expect(cut).rejects.toThrow();
    await openCase(await signedIn('clerk'), 'S-1');
    expect(await wholeLedger(service.ledger.db)).not.toContain('test.note');
    expect(await verifyAudit(service)).toMatchObject({ intact: true });
  });

  test('a NUL character in typed text is kept out, on which PostgreSQL would fail', async () => {
    const clerk = await (await testService({ env: await onPostgres() })).signedIn('clerk');
    await openCase(clerk, 'S-\0 1', [], { patientName: 'Asha\0 Demo', denialText: 'OPD\0 case' });
    expect(await clerk('worklist', { show: 'all', search: 'Asha\0' })).toMatchObject({ total: 1 });
  });

  // Last, as it stops the server.
  test('while PostgreSQL is away the service lives, is not ready, and says why', async () => {
    const { anyone, signedIn } = await testService({ env: await onPostgres() });
    const clerk = await signedIn('clerk');
    expect(await anyone('ready')).toEqual({ ready: true });
    await postgres.stop();
    expect(await anyone('health')).toMatchObject({ status: 'ok', ledger: 'away' });
    await expect(anyone('ready')).rejects.toMatchObject({ status: 503 });
    await expect(openCase(clerk, 'S-1')).rejects.toThrow('PostgreSQL cannot be reached');
  });
});
