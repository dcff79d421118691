import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { sharedHome } from '../testing/hindsight-server';
import { startPostgres } from '../testing/postgres-server';
import { MemoryUnavailable } from './hindsight/status';
import { openMemory } from './memory';
import { announcedDatabase, placesIn, secretsOf } from './server/state';

const search = { query: 'outpatient', tags: ['denial'] };
const item = { id: 'a', text: 'Could have been treated as an outpatient.', tags: ['denial'], on: '2026-08-01' };

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'memory-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function open(mode, env, dataFolder = newFolder()) {
  const memory = openMemory({ dataFolder, bank: 'test', mode, env });
  onTestFinished(() => memory.close());
  return memory;
}

it.each(['off', 'attach'])('answers null and installs nothing in mode %s', async (mode) => {
  const folder = newFolder();
  const memory = open(mode, {}, folder);
  expect(await memory.settled()).toBe(false);
  expect(await memory.search(search)).toBeNull();
  await expect(memory.retain([item])).rejects.toThrow(MemoryUnavailable);
  expect(readdirSync(folder)).toEqual([]);
});

it.each([
  ['hangs up', (_, response) => response.destroy()],
  ['is some other website', (_, response) => response.setHeader('Content-Type', 'text/html').end('<p>Hello')],
  ['wants to be paid', (_, response) => response.writeHead(402).end()],
  ['knows no such path', (_, response) => response.writeHead(404).end()],
])('names the address and the cure when HINDSIGHT_URL %s', async (_, answer) => {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const memory = open('manage', { HINDSIGHT_URL: url });
  expect(await memory.settled()).toBe(false);
  expect(memory.status().detail).toContain(url);
  expect(memory.status().cure).toContain('HINDSIGHT_URL');
});

/** Stands in for a Hindsight server, and gives every recall these cosines in turn. */
async function serverScoring(cosines) {
  const server = createServer((request, response) => {
    const results = request.url.endsWith('/recall')
      ? [{ document_id: 'a', scores: { semantic: cosines.shift() } }]
      : [];
    response.statusCode = server.status ?? 200;
    response.setHeader('Content-Type', 'application/json').end(JSON.stringify({ results }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, memory: open('attach', { HINDSIGHT_URL: `http://127.0.0.1:${server.address().port}` }) };
}

it("refuses a server whose cosines are not MiniLM's", async () => {
  const { memory } = await serverScoring([0.57, 0.45]);
  expect(await memory.settled()).toBe(false);
  expect(memory.status().detail).toContain('another model');
});

it('takes an unpaid bill for an outage, and not for a bad record', async () => {
  const { server, memory } = await serverScoring([0.57, 0.05]);
  expect(await memory.settled()).toBe(true);
  server.status = 402;
  await expect(memory.retain([item])).rejects.toThrow(MemoryUnavailable);
  expect(memory.status()).toMatchObject({ state: 'down', detail: expect.stringContaining('402') });
});

it('says what to install on a computer with neither Python nor micromamba', async () => {
  const memory = open('manage', { PATH: newFolder() });
  expect(await memory.settled()).toBe(false);
  expect(memory.status()).toMatchObject({ state: 'down', cure: expect.stringMatching(/micromamba|python3-venv/) });
});

/** The ids of the processes that this one has started, and theirs. Linux only. */
const descendants = (pid = process.pid) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')
    .split(' ')
    .filter(Boolean)
    .flatMap((child) => [Number(child), ...descendants(child)]);

/** A data folder as Hindsight 0.9.1 left it. */
async function folderOfOlderServer() {
  const folder = newFolder();
  const places = placesIn(folder, {});
  mkdirSync(places.folder);
  const { url, stop } = await startPostgres({ folder: places.cluster, password: secretsOf(places).password });
  const client = new pg.Client(url);
  await client.connect();
  await client.query(gunzipSync(readFileSync('backend/testing/fixtures/hindsight-0.9.1.sql.gz')).toString());
  await client.end();
  await stop();
  return folder;
}

const { HINDSIGHT_URL, ...withoutUrl } = process.env;

it.skipIf(!HINDSIGHT_URL || process.platform !== 'linux')(
  "upgrades and runs the desk's own server, shares it with file commands, restarts it, and leaves nothing running",
  { timeout: 900_000 },
  async () => {
    const folder = await folderOfOlderServer();
    const env = { ...withoutUrl, CLAIMSHIELD_HINDSIGHT_HOME: sharedHome() };
    const before = descendants();
    const memory = open('manage', env, folder);
    expect(await memory.settled(), memory.status().detail).toBe(true);
    const kept = await memory.search({ query: 'pre-existing disease', tags: ['kept'] });
    expect(kept.map(({ id }) => id)).toEqual(['kept-1', 'kept-2']);
    await memory.retain([item]);
    const database = new pg.Client(announcedDatabase(placesIn(folder, env)));
    await database.connect();
    const vectorIndexes = await database.query(`select indexname from pg_indexes where indexname like 'idx_mu_emb%'`);
    await database.end();
    expect(vectorIndexes.rows).toEqual([]);
    for (const secret of ['secrets.json', 'address.json'])
      expect(statSync(join(folder, 'hindsight', secret)).mode & 0o077).toBe(0);

    const command = open('attach', env, folder);
    await command.settled();
    expect(await command.search(search)).toMatchObject([{ id: 'a' }]);

    const commandOf = (pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    const python = descendants().find((pid) => commandOf(pid).startsWith(join(sharedHome(), 'python')));
    process.kill(python, 'SIGKILL');
    await expect.poll(() => memory.status().state, { timeout: 30_000 }).toBe('starting');
    expect(await memory.search(search)).toBeNull();
    expect(await memory.settled()).toBe(true);
    expect(await memory.search(search)).toMatchObject([{ id: 'a' }]);

    await memory.close();
    expect(descendants()).toEqual(before);
    expect(readdirSync(join(folder, 'hindsight', 'database', 'data'))).not.toContain('postmaster.pid');
    expect(open('attach', env, folder).status().state).toBe('off');
  },
);
