import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { patient } from '../../cli/commands/upkeep/patient';
import { catchUp } from '../../memory/outbox/outbox';
import { tryLock } from '../../memory/server/lock';
import { announcedDatabase, placesIn } from '../../memory/server/state';
import { sqliteLibrary } from '../../platform/database/sqlite-library';
import { appealDesk } from '../../testing/appeal-desk';
import { openCase } from '../../testing/claims';
import { printedBy } from '../../testing/command';
import { outcome } from '../../testing/desk-with-history';
import { sharedHome } from '../../testing/hindsight-server';
import { bytesIn } from '../../testing/traces';

const NUMBER = 'ZQ/2026/77123';
const HERS = { patientName: 'Zubeida Quraishi', policyNumber: 'PX/55443/21' };
const CLAIMS = [{ claimNumber: NUMBER, payer: 'star_health' }];
const TRACE = /zubeida|quraishi|PX\W55443|2026.{1,3}77123|petechi/gi;
const tracesIn = (folder) => [...new Set(bytesIn(folder).match(TRACE))];
const SLOWLY = { timeout: 120_000, interval: 500 };

test.skipIf(process.env.TEST_POSTGRES_URL)(
  'while another program reads the ledger, its log is said to be left, and is emptied afterwards',
  async () => {
    const { clerk, service, signedIn } = await appealDesk();
    const admin = await signedIn('admin');
    await openCase(clerk, NUMBER, [], HERS);
    const reader = new (sqliteLibrary().Database)(join(service.path, 'ledger.sqlite'), { readonly: true });
    onTestFinished(() => reader.close());
    reader.exec('begin; select count(*) from cases');

    const { lines } = await printedBy(() => patient('erase', [NUMBER], { data: service.path, env: {} }));
    expect(lines.join('\n')).toMatch(/Not finished.*The ledger's log/s);
    expect((await admin('unfinishedErasure')).left).toEqual(['ledger_log']);

    reader.exec('commit');
    await expect.poll(async () => (await admin('unfinishedErasure')).left, SLOWLY).toEqual([]);
    expect(tracesIn(service.path)).toEqual([]);
  },
);

test.runIf(process.env.TEST_POSTGRES_URL)(
  "on PostgreSQL, the tables' files are left until an older reader has ended",
  async () => {
    const { clerk, service, signedIn } = await appealDesk();
    const admin = await signedIn('admin');
    await openCase(clerk, NUMBER, [], HERS);
    const reader = new pg.Client(service.databaseUrl);
    await reader.connect();
    onTestFinished(() => reader.end());
    async function fileOfCases() {
      await reader.query('checkpoint');
      return (
        await reader.query("select pg_read_binary_file(pg_relation_filepath('cases')) as bytes")
      ).rows[0].bytes.toString();
    }
    expect(await fileOfCases()).toContain(HERS.patientName);

    await reader.query('begin isolation level repeatable read; select 1');
    expect((await admin('erasePatient', { claims: CLAIMS })).left).toContain('ledger_file');
    await reader.query('commit');
    await expect.poll(async () => (await admin('unfinishedErasure')).left, SLOWLY).toEqual([]);
    expect(await fileOfCases()).not.toMatch(TRACE);
  },
);

test('the files of a Hindsight that is not in use are deleted, but never under a process that holds them', async () => {
  const { clerk, service, signedIn } = await appealDesk();
  const admin = await signedIn('admin');
  await openCase(clerk, NUMBER, [], HERS);
  const places = placesIn(service.path, {});
  mkdirSync(places.cluster, { recursive: true });
  for (const file of [join(places.cluster, 'table'), places.log]) writeFileSync(file, 'petechiae');
  const release = tryLock(places.lock);
  expect((await admin('erasePatient', { claims: CLAIMS })).left).toEqual(['hindsight', 'hindsight_files']);
  expect(tracesIn(places.cluster)).toEqual(['petechi']);

  release();
  await expect.poll(async () => (await admin('unfinishedErasure')).left, SLOWLY).toEqual([]);
  expect(tracesIn(service.path)).toEqual([]);
});

test('a PC is listed until it has followed, also after an erasure made while the clock was ahead', async () => {
  const { clerk, clock, service, signedIn } = await appealDesk();
  const admin = await signedIn('admin');
  await openCase(clerk, NUMBER, [], HERS);
  await service.ledger.db.insertInto('erasures').values({ mark: 'earlier', at: '2036-12-01T00:00:00.000Z' }).execute();
  const { at: after } = await clerk('lastErasure');
  await clerk('erasureFollowed', { cache: 'front desk', upTo: after });
  expect((await admin('unfinishedErasure')).pcs).toEqual([]);

  await admin('erasePatient', { claims: CLAIMS });
  const heardAt = expect.stringContaining(clock.now.toISOString().slice(0, 10));
  expect((await admin('unfinishedErasure')).pcs).toEqual([{ usedBy: clerk.person.name, heardAt }]);
  expect(await clerk('whichErased', { after, words: [NUMBER] })).toEqual([NUMBER]);
  await clerk('erasureFollowed', { cache: 'front desk', upTo: (await clerk('lastErasure')).at });
  expect((await admin('unfinishedErasure')).pcs).toEqual([]);
});

test.skipIf(!process.env.HINDSIGHT_URL)(
  "nothing of her is in the files or the log of the desk's own Hindsight",
  { timeout: 900_000 },
  async () => {
    const env = { ...process.env, HINDSIGHT_URL: '', DATABASE_URL: '', CLAIMSHIELD_HINDSIGHT_HOME: sharedHome() };
    const { clerk, record, service, signedIn } = await appealDesk({ memory: 'manage', env });
    const places = placesIn(service.path, env);
    expect(await service.memory.settled()).toBe(true);
    const [admin, investigator] = [await signedIn('admin'), await signedIn('investigator')];
    await openCase(clerk, NUMBER, [], HERS);
    await record(
      outcome(NUMBER, { argument: 'Platelets fell, and there were petechiae.' }),
      outcome('S-2', { argument: `Platelets fell, as in claim ${NUMBER}.` }),
    );
    const narrative = 'Admitted at night with petechiae on both legs.';
    await investigator('scoreClaim', { claimNumber: NUMBER, intimatedOn: '2026-11-02', narrative });
    await expect.poll(() => catchUp(service), SLOWLY).toBe(true);

    // With its table away, a recall fails, and Hindsight prints the question.
    const database = new pg.Client(announcedDatabase(places));
    await database.connect();
    await database.query('analyze; checkpoint');
    await database.query('alter table memory_units rename to away');
    const ask = () => service.memory.search({ query: 'petechiae on both legs', tags: ['any'] });
    await expect
      .poll(() => ask().then(() => readFileSync(places.log, 'utf8')), SLOWLY)
      .toMatch(/ERROR - hindsight_api/);
    await database.query('alter table away rename to memory_units');
    await database.end();
    expect(readFileSync(places.log, 'utf8')).not.toMatch(TRACE);
    writeFileSync(`${places.log}.old`, 'An earlier release logged: petechiae on both legs');
    expect(tracesIn(places.cluster)).not.toEqual([]);

    await admin('erasePatient', { claims: CLAIMS });
    await expect.poll(async () => (await admin('unfinishedErasure')).left, SLOWLY).toEqual([]);
    expect(tracesIn(service.path)).toEqual([]);
    const others = () => service.memory.search({ query: 'Platelets fell', tags: [`ledger:${service.ledger.id}`] });
    await expect.poll(async () => JSON.stringify(await others()), SLOWLY).toContain(':S-2');
  },
);
