import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { sharedHome } from '../../testing/hindsight-server';
import { causeOf, run } from './child';
import { acceptsConnections, databaseUrl, postgresServer } from './postgres';
import { postgresIn } from './postgres-programs';
import { freePort } from './serve';

const programs = postgresIn(sharedHome());
const patience = { timeout: 30_000 };

describe.skipIf(!programs && !process.env.CI)('PostgreSQL under pg_ctl', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'pg ctl-'));
  const pidFile = join(scratch, 'pg', 'data', 'postmaster.pid');
  const setting = { env: process.env, signal: new AbortController().signal, record() {} };
  let server, url;

  beforeAll(async () => {
    const port = await freePort();
    server = await postgresServer({ programs, folder: join(scratch, 'pg'), password: 'secret' }, port, setting);
    url = databaseUrl('secret', port);
  }, 60_000);
  afterAll(() => rmSync(scratch, { recursive: true }));

  const isUp = () => expect.poll(() => acceptsConnections(url), patience).toBe(true);
  function start() {
    const stopping = new AbortController();
    const ended = run(server, { ...setting, signal: stopping.signal });
    const stop = () => {
      stopping.abort();
      return ended;
    };
    onTestFinished(stop);
    return { ended, stop };
  }

  it('is seen to crash, starts again, refuses a second server, and stops cleanly', async () => {
    const first = start();
    await isUp();
    process.kill(Number.parseInt(readFileSync(pidFile, 'utf8'), 10), 'SIGKILL');
    await first.ended;
    const second = start();
    await isUp();
    expect(causeOf(await start().ended)).toContain('postmaster.pid');
    expect(await acceptsConnections(url)).toBe(true);
    await second.stop();
    expect(existsSync(pidFile)).toBe(false);
  });

  it('is not left running when told to stop while it starts', async () => {
    await start().stop();
    expect(existsSync(pidFile)).toBe(false);
  });

  it('stops cleanly after its owner is killed outright', async () => {
    const script = `
      const { run } = await import(${JSON.stringify(new URL('child.ts', import.meta.url).href)});
      run(${JSON.stringify(server)}, { env: process.env, signal: new AbortController().signal, record() {} });`;
    const owner = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]);
    onTestFinished(() => owner.kill());
    await isUp();
    owner.kill('SIGKILL');
    await once(owner, 'exit');
    await expect.poll(() => existsSync(pidFile), patience).toBe(false);
  });
});
