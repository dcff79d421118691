import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import { type Db, isPostgres } from '../database/connect';
import { rewriteTables } from '../database/rewrite-tables';
import { HELD } from './holdings';

const WAIT_FOR_READERS_MS = 3_000;
const WAIT_FOR_WRITERS_MS = 60_000;
const POLL_MS = 50;

const VACUUM = `
  const { driver, file, timeout } = require('node:worker_threads').workerData;
  const database = new (require(driver))(file, { timeout });
  try {
    database.exec('pragma synchronous = FULL; vacuum; pragma wal_checkpoint(passive)');
  } finally {
    database.close();
  }`;

/** On a thread of its own, so that reads are answered meanwhile. */
async function vacuum(db: Db): Promise<void> {
  const { rows } = await sql<{ file: string }>`pragma database_list`.execute(db);
  const driver = createRequire(import.meta.url).resolve('better-sqlite3');
  const workerData = { driver, file: rows[0]?.file, timeout: WAIT_FOR_WRITERS_MS };
  await once(new Worker(VACUUM, { eval: true, execArgv: [], workerData }), 'exit');
}

/** A database leaves copies of a deleted row in its pages, so they are written afresh. Throws if they could not be. */
export function rewriteLedger(db: Db): Promise<void> {
  if (!isPostgres(db)) return vacuum(db);
  const tables = HELD.map(({ table }) => table);
  return rewriteTables(async (statement) => (await sql.raw<object>(statement).execute(db)).rows, tables);
}

/** SQLite's log keeps earlier copies of each page. Resolves to `false` while another reader keeps it from being emptied. */
export async function emptyLog(db: Db): Promise<boolean> {
  if (isPostgres(db)) return true;
  for (const started = performance.now(); performance.now() - started < WAIT_FOR_READERS_MS; await sleep(POLL_MS)) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0]?.busy) return true;
  }
  return false;
}
