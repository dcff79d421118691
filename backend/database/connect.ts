import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { type Dialect, Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import type { Tables } from './tables';

export type Db = Kysely<Tables>;

const WAIT_FOR_OTHER_WRITER_MS = 60_000;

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

async function sqlite(dataFolder: string): Promise<Dialect> {
  const { default: Database } = await import('better-sqlite3');
  const path = join(dataFolder, 'ledger.sqlite');
  closeSync(openSync(path, 'a', 0o600));
  const database = new Database(path, { timeout: WAIT_FOR_OTHER_WRITER_MS });
  database.pragma('journal_mode = WAL');
  // An acknowledged write must survive a power cut, and erased text must not linger in free pages.
  database.pragma('synchronous = FULL');
  database.pragma('secure_delete = ON');
  database.pragma('foreign_keys = ON');
  return new SqliteDialect({
    database: { prepare: reusing((sql) => database.prepare(sql)), close: () => database.close() },
  });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  // Counts and paise are far below 2^53, so they are read as numbers, as SQLite reads them.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString });
  // An idle connection that the server drops is replaced on the next query.
  pool.on('error', () => {});
  return new PostgresDialect({ pool });
}

export async function connect(dataFolder: string, databaseUrl?: string): Promise<Db> {
  return new Kysely<Tables>({ dialect: databaseUrl ? await postgres(databaseUrl) : await sqlite(dataFolder) });
}
