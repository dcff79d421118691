import { sql } from 'kysely';
import { type Db, isPostgres } from '../database/connect';
import type { Batch } from './backup-file';

type Row = Batch['rows'][number];

const ROWS_PER_BATCH = 200;

/** Runs `work` on the ledger as it stands at one moment. Writers carry on meanwhile. */
export function inSnapshot<Value>(db: Db, work: (snapshot: Db) => Promise<Value>): Promise<Value> {
  const transaction = db.transaction().setAccessMode('read only');
  return (isPostgres(db) ? transaction.setIsolationLevel('repeatable read') : transaction).execute(work);
}

async function* fromPostgres(snapshot: Db, table: string): AsyncGenerator<Row[]> {
  await sql`declare backup cursor for select * from ${sql.table(table)}`.execute(snapshot);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_PER_BATCH)} from backup`.execute(snapshot);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close backup`.execute(snapshot);
}

async function* fromSqlite(snapshot: Db, table: string): AsyncGenerator<Row[]> {
  for (let after = 0; ; ) {
    const { rows } = await sql<Row & { rowid: number }>`
      select rowid as rowid, * from ${sql.table(table)} where rowid > ${after} order by rowid limit ${ROWS_PER_BATCH}
    `.execute(snapshot);
    const last = rows.at(-1);
    if (!last) return;
    after = last.rowid;
    yield rows.map(({ rowid: _, ...row }) => row);
  }
}

/** A whole table, a little at a time. */
export const rowsOf = (snapshot: Db, table: string): AsyncGenerator<Row[]> =>
  (isPostgres(snapshot) ? fromPostgres : fromSqlite)(snapshot, table);
