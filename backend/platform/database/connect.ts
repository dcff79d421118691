import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import { type Dialect, Kysely, PostgresAdapter, PostgresDialect, PostgresQueryCompiler } from 'kysely';
import { postgresSettings } from './postgres-settings';
import type { Tables } from './tables/tables';

export type Db = Kysely<Tables>;

export const LEDGER_FILE = 'ledger.sqlite';

const WAIT_FOR_CONNECTION_MS = 10_000;
/** A copy of the service that vanishes in the middle of a write holds up the others for no longer than this. */
const ABANDONED_WRITE_MS = 120_000;

const sqlite = async (path: string): Promise<Dialect> => (await import('./sqlite')).sqlite(path);

/**
 * Makes the file for its owner alone, and never opens one that exists: to close it again would drop every lock that
 * SQLite holds on it in this process, and the next program to read the ledger would then remove its log.
 */
function createIfMissing(path: string): void {
  try {
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

/** PostgreSQL's text cannot hold a NUL, which a badly made PDF or register may bring. */
class WithoutNul extends PostgresQueryCompiler {
  protected override addParameter(value: unknown): void {
    super.addParameter(typeof value === 'string' ? value.replaceAll('\0', '') : value);
  }
}

async function postgres(connectionString: string): Promise<Dialect> {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) {
    throw new InputError('DATABASE_URL must look like postgresql://user:password@host/database. Unset it for SQLite.');
  }
  const { default: pg } = await import('pg');
  // Counts and paise are far below 2^53, so they are read as numbers, as SQLite reads them.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    ...postgresSettings(connectionString),
    connectionTimeoutMillis: WAIT_FOR_CONNECTION_MS,
    idle_in_transaction_session_timeout: ABANDONED_WRITE_MS,
    keepAlive: true,
  });
  // A connection that the server drops fails its own query, if it has one, and is replaced for the next.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return Object.assign(new PostgresDialect({ pool }), { createQueryCompiler: () => new WithoutNul() });
}

export async function connect(dataFolder: string, databaseUrl?: string): Promise<Db> {
  if (databaseUrl) return new Kysely<Tables>({ dialect: await postgres(databaseUrl) });
  const path = join(dataFolder, LEDGER_FILE);
  createIfMissing(path);
  return new Kysely<Tables>({ dialect: await sqlite(path) });
}

export const connectInMemory = async (): Promise<Db> => new Kysely<Tables>({ dialect: await sqlite(':memory:') });

export const isPostgres = (db: Db): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

/** Runs `work` on a connection, and closes it whatever happens. */
export async function using<Value>(opening: Promise<Db>, work: (db: Db) => Promise<Value>): Promise<Value> {
  const db = await opening;
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}
