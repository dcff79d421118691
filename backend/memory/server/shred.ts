import { existsSync, rmSync } from 'node:fs';
import pg from 'pg';
import { type Query, rewriteTables } from '../../platform/database/rewrite-tables';
import { tryLock } from './lock';
import { announcedDatabase, type Places } from './state';

const CONNECT_TIMEOUT_MS = 5_000;
/** A rewrite builds the index of every embedding again. */
const QUERY_TIMEOUT_MS = 3_600_000;

/** The log keeps whole pages as they were. It is moved past every file that it has now, and those are then removed. */
async function dropWal(query: Query): Promise<boolean> {
  const [{ last }] = (await query(`select max(name) as last from pg_ls_waldir() where name ~ '^[0-9A-F]{24}$'`)) as [
    { last: string },
  ];
  while ((await query(`select 1 where pg_walfile_name(pg_current_wal_insert_lsn()) <= '${last}'`)).length > 0)
    await query(`select pg_create_restore_point('erasure'), pg_switch_wal()`);
  await query('checkpoint');
  return (await query(`select 1 from pg_ls_waldir() where name <= '${last}'`)).length === 0;
}

async function rewrite(url: string, signal: AbortSignal): Promise<boolean> {
  const limits = { connectionTimeoutMillis: CONNECT_TIMEOUT_MS, statement_timeout: QUERY_TIMEOUT_MS };
  const client = new pg.Client({ connectionString: url, ssl: false, ...limits });
  client.on('error', () => {});
  const query: Query = async (statement) => (await client.query(statement)).rows;
  const end = () => client.end();
  signal.addEventListener('abort', end);
  try {
    await client.connect();
    // The planner's statistics hold sample values, and those of an emptied table are never taken again.
    await query('delete from pg_statistic');
    await rewriteTables(query);
    return await dropWal(query);
  } finally {
    signal.removeEventListener('abort', end);
    await end();
  }
}

function removeLogs({ log }: Places): void {
  for (const file of [log, `${log}.old`]) rmSync(file, { force: true });
}

/** Clears what the running server has forgotten out of its files. Resolves to whether that could be done now. */
export async function shredRunning(places: Places, signal: AbortSignal): Promise<boolean> {
  const url = announcedDatabase(places);
  if (!url || !(await rewrite(url, signal))) return false;
  removeLogs(places);
  return true;
}

/** A server that nobody runs cannot forget, so its database is deleted. The ledger fills a new one at its next start. */
export function shredStopped(places: Places): boolean {
  if (!existsSync(places.folder)) return true;
  const release = tryLock(places.lock);
  if (!release) return false;
  try {
    rmSync(places.cluster, { recursive: true, force: true });
    removeLogs(places);
    return true;
  } finally {
    release();
  }
}
