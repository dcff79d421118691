import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { sharedHome } from '../testing/hindsight-server';
import { MemoryUnavailable } from './hindsight/status';
import { openMemory } from './memory';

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

const { HINDSIGHT_URL, ...withoutUrl } = process.env;

it.skipIf(!HINDSIGHT_URL || process.platform !== 'linux')(
  "runs the desk's own server, shares it with file commands, restarts it, and leaves nothing running",
  { timeout: 900_000 },
  async () => {
    const folder = newFolder();
    const env = { ...withoutUrl, CLAIMSHIELD_HINDSIGHT_HOME: sharedHome() };
    const before = descendants();
    const memory = open('manage', env, folder);
    expect(await memory.settled(), memory.status().detail).toBe(true);
    await memory.retain([item]);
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
    expect(open('attach', env, folder).status().state).toBe('off');
  },
);
