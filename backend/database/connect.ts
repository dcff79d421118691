import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import { type Dialect, Kysely, PostgresAdapter, PostgresDialect, PostgresQueryCompiler, SqliteDialect } from 'kysely';
import { postgresSettings } from './postgres-settings';
import type { Tables } from './tables';

export type Db = Kysely<Tables>;

export const LEDGER_FILE = 'ledger.sqlite';

const WAIT_FOR_OTHER_WRITER_MS = 60_000;
const WAIT_FOR_CONNECTION_MS = 10_000;
/** A copy of the service that vanishes in the middle of a write holds up the others for no longer than this. */
const ABANDONED_WRITE_MS = 120_000;

const MAX_STATEMENTS_KEPT = 200;

/** A statement holds memory that the collector does not see, and a long import would prepare the same one hundreds of times. */
function reusing<Statement>(prepare: (sql: string) => Statement): (sql: string) => Statement {
  const kept = new Map<string, Statement>();
  return (sql) => {
    const statement = kept.get(sql) ?? prepare(sql);
    if (kept.size >= MAX_STATEMENTS_KEPT) kept.clear();
    kept.set(sql, statement);
    return statement;
  };
}

async function sqlite(path: string): Promise<Dialect> {
  const { default: Database } = await import('better-sqlite3');
  const database = new Database(path, { timeout: WAIT_FOR_OTHER_WRITER_MS });
  database.pragma('journal_mode = WAL');
  // An acknowledged write must survive a power cut, and erased text must not linger in free pages.
  database.pragma('synchronous = FULL');
  database.pragma('secure_delete = ON');
  database.pragma('foreign_keys = ON');
  const prepare = reusing((sql) => database.prepare(sql));
  return new SqliteDialect({
    database: {
      // On a full disk SQLite rolls back by itself, and the error of a second rollback would hide the cause.
      prepare: (sql) => prepare(sql === 'rollback' && !database.inTransaction ? 'select 1' : sql),
      close: () => database.close(),
    },
  });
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
  closeSync(openSync(path, 'a', 0o600));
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
