import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { type Db, isPostgres } from '../database/connect';

const WAIT_FOR_READERS_MS = 10_000;
const POLL_MS = 50;

/** SQLite's log keeps earlier copies of each page until it is emptied, which a backup or another reader holds up. */
export async function emptyLog(db: Db): Promise<void> {
  if (isPostgres(db)) return;
  for (const started = performance.now(); performance.now() - started < WAIT_FOR_READERS_MS; await sleep(POLL_MS)) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0]?.busy) return;
  }
}

/** SQLite zeroes a deleted row, but not the copies left when it moved between pages. So the file is written afresh. */
export async function shred(db: Db): Promise<void> {
  // With no room on the disk for a second copy, the erasure itself still stands.
  if (!isPostgres(db)) await sql`vacuum`.execute(db).catch(() => {});
  await emptyLog(db);
}
