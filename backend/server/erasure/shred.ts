import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import { type Db, isPostgres } from '../../platform/database/connect';
import { postgresSettings } from '../../platform/database/postgres-settings';
import { rewriteTables } from '../../platform/database/rewrite-tables';
import { sqliteLibrary } from '../../platform/database/sqlite-library';
import { HELD } from '../../privacy/holdings';

const WAIT_FOR_READERS_MS = 3_000;
const WAIT_FOR_WRITERS_MS = 60_000;
const WAIT_FOR_POSTGRES_MS = 10_000;
const REWRITE_TIMEOUT_MS = 3_600_000;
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
  const workerData = { driver: sqliteLibrary().path, file: rows[0]?.file, timeout: WAIT_FOR_WRITERS_MS };
  await once(new Worker(VACUUM, { eval: true, execArgv: [], workerData }), 'exit');
}

/** On a connection of its own, as a large table takes longer than any other query may. */
async function vacuumPostgres(url: string): Promise<void> {
  const { default: pg } = await import('pg');
  const client = new pg.Client({
    ...postgresSettings(url),
    statement_timeout: REWRITE_TIMEOUT_MS,
    query_timeout: REWRITE_TIMEOUT_MS,
    keepAlive: true,
    // Every other query queues behind one that waits for a whole table.
    lock_timeout: WAIT_FOR_POSTGRES_MS,
    connectionTimeoutMillis: WAIT_FOR_POSTGRES_MS,
  });
  client.on('error', () => {});
  try {
    await client.connect();
    const tables = HELD.map(({ table }) => table);
    await rewriteTables(async (statement) => (await client.query(statement)).rows, tables);
  } finally {
    await client.end();
  }
}

/** A database leaves copies of a deleted row in its pages, so they are written afresh. Throws if they could not be. */
export const rewriteLedger = (db: Db, databaseUrl: string | undefined): Promise<void> =>
  databaseUrl ? vacuumPostgres(databaseUrl) : vacuum(db);

/** SQLite's log keeps earlier copies of each page. Resolves to `false` while another reader keeps it from being emptied. */
export async function emptyLog(db: Db): Promise<boolean> {
  if (isPostgres(db)) return true;
  for (const started = performance.now(); performance.now() - started < WAIT_FOR_READERS_MS; await sleep(POLL_MS)) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0]?.busy) return true;
  }
  return false;
}
