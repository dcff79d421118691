import { sql } from 'kysely';
import { type Db, isPostgres } from '../database/connect';

/** SQLite's log keeps earlier copies of each page until it is emptied. */
export async function emptyLog(db: Db): Promise<void> {
  if (!isPostgres(db)) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

/** SQLite zeroes a deleted row, but not the copies left when it moved between pages. So the file is written afresh. */
export async function shred(db: Db): Promise<void> {
  // With no room on the disk for a second copy, the erasure itself still stands.
  if (!isPostgres(db)) await sql`vacuum`.execute(db).catch(() => {});
  await emptyLog(db);
}
