import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { audit } from '../../cli/commands/upkeep/audit';
import { withDataFolder } from '../../server/service/open-data-folder';
import { printedBy } from '../../testing/command';
import { scratchFolder } from '../../testing/test-service';
import { CHAIN_START, hashEntry } from '../database/chain';
import { HEADS_FOLDER } from '../folder/data-folder';
import { readHead, writeHead } from './head-files';
import { verifyAudit } from './verify';

const open = (data, work) => withDataFolder({ data, env: {} }, work);
const note = ({ ledger, operator }) => ledger.write(operator, (change) => change.audit('test.note', 'none'));
const notes = (count) => (folder) => Promise.all(Array.from({ length: count }, () => note(folder)));

/** A data folder whose log has ten entries, all signed. A new desk starts with two. */
async function tenEntries() {
  const data = scratchFolder();
  await open(data, notes(8));
  return data;
}

const run =
  (...statements) =>
  async ({ ledger }) => {
    for (const statement of statements) await sql.raw(statement).execute(ledger.db);
  };

/** What someone who can write to the database, and has read this code, would do to cover a change. */
const covered = (statement) => async (folder) => {
  await run(statement)(folder);
  const { db } = folder.ledger;
  let [audit_seq, audit_hash] = [0, CHAIN_START];
  for (const { hash: _, ...entry } of await db.selectFrom('audit').selectAll().orderBy('seq').execute()) {
    audit_hash = hashEntry(audit_hash, { ...entry, seq: ++audit_seq });
    await db.updateTable('audit').set({ seq: audit_seq, hash: audit_hash }).where('seq', '=', entry.seq).execute();
  }
  await db.updateTable('ledger_head').set({ audit_seq, audit_hash }).execute();
};

const heads = ({ path }, name = '') => join(path, HEADS_FOLDER, name);
const renumber = (from, to) => `update audit set seq = ${to} where seq = ${from}`;

test.each([
  ...['at', 'desk', 'actor', 'action', 'subject', 'detail', 'hash'].map((column) => [
    `an edited ${column}`,
    run(`update audit set ${column} = 'x' where seq = 4`),
    'Entry 4 was edited',
  ]),
  ['a removed entry', run('delete from audit where seq = 4'), 'Entry 4 was removed'],
  ['a removed first entry', run('delete from audit where seq = 1'), 'Entry 1 was removed'],
  ['two entries swapped', run(renumber(4, 99), renumber(5, 4), renumber(99, 5)), 'Entry 4 was edited, or moved'],
  ['a cut end', run('delete from audit where seq > 7'), 'ends at entry 7, and had 10'],
  ['a cut end, covered', covered('delete from audit where seq > 7'), 'ends at entry 7, and had 10'],
  ['an emptied log, covered', covered('delete from audit'), 'ends at entry 0'],
  ['an edit, covered', covered("update audit set actor = 'x' where seq = 4"), 'rewritten at or before entry 10'],
  ['a removal, covered', covered('delete from audit where seq = 4'), 'ends at entry 9'],
  ['another ledger in its place', run("update ledger_head set id = 'another'"), 'another ledger'],
  ['a deleted head', (folder) => rmSync(heads(folder), { recursive: true }), 'head is missing'],
  ['an altered head', (folder) => writeFileSync(heads(folder, '10.jws'), 'x'), 'head was altered'],
  ['a renamed head', (folder) => renameSync(heads(folder, '10.jws'), heads(folder, '7.jws')), 'head was altered'],
])('%s is caught, and later writes do not hide it', async (_, tamper, fault) => {
  const data = await tenEntries();
  await open(data, tamper);
  expect(await open(data, verifyAudit)).toMatchObject({ intact: false, fault: expect.stringContaining(fault) });
  await open(data, notes(12));
  expect(await open(data, verifyAudit)).toMatchObject({ intact: false });
});

test('what a kill can leave is no fault: a head that lags, an old head and a half-written draft', async () => {
  const path = await tenEntries();
  const lagging = readFileSync(heads({ path }, '10.jws'));
  await open(path, notes(2));
  rmSync(heads({ path }, '12.jws'));
  writeFileSync(heads({ path }, '10.jws'), lagging);
  writeFileSync(heads({ path }, '12.jws.draft'), 'half');
  expect(await open(path, verifyAudit)).toEqual({ intact: true, entries: 12, signed: 10, fault: null });
  await open(path, note);
  expect(await open(path, verifyAudit)).toMatchObject({ intact: true, signed: 13 });
  expect(readdirSync(heads({ path }))).not.toContain('10.jws');
});

test('the log verifies while two processes write to it, and after both are killed', async () => {
  const data = await tenEntries();
  const writers = [1, 2].map(() =>
    fork('backend/testing/endless-writer.ts', [data], { execArgv: ['--import', 'tsx'] }),
  );
  const exits = Promise.all(writers.map((writer) => once(writer, 'exit')));
  const kill = () => {
    for (const writer of writers) writer.kill('SIGKILL');
    return exits;
  };
  onTestFinished(kill);
  await Promise.all(writers.map((writer) => once(writer, 'message')));

  await open(data, async (folder) => {
    for (const heads = new Set(); heads.size < 4; ) {
      const { fault, signed } = await verifyAudit(folder);
      expect(fault).toBeNull();
      heads.add(signed);
    }
    await kill();
    expect(await verifyAudit(folder)).toMatchObject({ intact: true });
  });
});

test('a slow process cannot put an old head over a new one', async () => {
  await open(await tenEntries(), async (folder) => {
    const newest = await readHead(folder);
    await writeHead(folder, { ...newest, seq: 3 });
    expect(await readHead(folder)).toEqual(newest);
  });
});

test('a running service signs by itself, and a change that fails leaves no entry', async () => {
  await open(await tenEntries(), async (folder) => {
    const failing = folder.ledger.write(folder.operator, async (change) => {
      await change.audit('test.note', 'none');
      throw new Error('The change failed.');
    });
    await expect(failing).rejects.toThrow('failed');
    await note(folder);
    await expect.poll(() => verifyAudit(folder), { timeout: 30_000 }).toMatchObject({ entries: 11, signed: 11 });
  });
});

test('the command fails on a log restored from before its head, until it is resealed on the record', async () => {
  const data = await tenEntries();
  const command = (action, more) => printedBy(() => audit(action, { data, json: true, ...more }));
  await open(data, covered('delete from audit where seq > 7'));
  const failed = await command('verify');
  expect([JSON.parse(failed.lines[0]).intact, failed.error.message]).toEqual([
    false,
    expect.stringContaining('cut short'),
  ]);

  await command('reseal');
  expect(await command('verify', { json: false })).toEqual({ lines: ['The audit log is whole: 8 entries.'] });
  const { lines } = await command('export', { action: 'audit' });
  expect(lines.map((line) => JSON.parse(JSON.parse(line).detail).oldSeq)).toEqual([10]);
  expect((await command('export', { from: '1 May' })).error.message).toContain('from: must be a real date');
});
