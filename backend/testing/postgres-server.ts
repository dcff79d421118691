import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { causeOf, run } from '../memory/server/child';
import { install } from '../memory/server/install';
import { acceptsConnections, type Cluster, databaseUrl, postgresServer } from '../memory/server/postgres';
import { postgresIn, postgresPiece } from '../memory/server/postgres-programs';
import { freePort } from '../memory/server/serve';
import { sharedHome } from './hindsight-server';

const READY_POLL_MS = 100;

/** A real, empty PostgreSQL, from the programs that Hindsight's own database runs on. Its files go when it stops, unless they are `kept`. */
export async function startPostgres(kept?: Pick<Cluster, 'folder' | 'password'>) {
  const stopping = new AbortController();
  const setting = { env: process.env, signal: stopping.signal, record() {} };
  await install([postgresPiece(sharedHome())], setting, () => {});
  const scratch = mkdtempSync(join(tmpdir(), 'claimshield-postgres-'));
  const cluster = {
    programs: postgresIn(sharedHome()) ?? '',
    folder: join(scratch, 'pg'),
    password: randomUUID(),
    ...kept,
  };
  const port = await freePort();
  const server = await postgresServer(cluster, port, setting);
  // No test cuts the power, so none needs to wait for the disk.
  const ended = run({ ...server, args: [...server.args, '-o', '--fsync=off'] }, setting);
  const url = databaseUrl(cluster.password, port);
  while (!(await acceptsConnections(url))) {
    const ending = await Promise.race([ended, sleep(READY_POLL_MS)]);
    if (ending) throw new Error(`PostgreSQL did not start: ${causeOf(ending)}`);
  }
  async function stop() {
    stopping.abort();
    await ended;
    rmSync(scratch, { recursive: true, force: true });
  }
  return { url, stop };
}

/** The address of a new database. It sorts words as an English dictionary does, like most that IT staff create. */
export async function newDatabase(serverUrl: string, template = 'template0'): Promise<string> {
  const name = `ledger_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create database ${name} template ${template} locale_provider icu icu_locale 'en-IN'`);
  await client.end();
  return new URL(name, serverUrl).href;
}

/** Where PostgreSQL cannot be had this says so loudly and gives `null`, except in CI, where it throws. */
export const startTestPostgres = () =>
  startPostgres().catch((error) => {
    if (process.env.CI) throw error;
    console.error(`\n*** SKIPPING EVERYTHING THAT NEEDS POSTGRESQL ***\n${error.message}\n`);
    return null;
  });
