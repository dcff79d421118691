import type { ExpressionBuilder } from 'kysely';
import type { Db } from '../../platform/database/connect';
import type { MemoryTables } from '../../platform/database/tables/memory';

export type Entry = MemoryTables['memory_outbox'];

/** Another copy of the service leaves a taken entry alone for this long, so a crash delays it by no more. */
export const LEASE_MS = 15_000;
const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 300_000;

/** Leases and retries go by the wall clock: a ledger's own may be stopped or set back for a replay. */
const inMs = (delay: number) => new Date(Date.now() + delay).toISOString();

const entriesOf = (db: Db, entries: Pick<Entry, 'id'>[]) =>
  db.updateTable('memory_outbox').where(
    'id',
    'in',
    entries.map(({ id }) => id),
  );

/** An entry that is put off for longer than any retry was put off while the clock was ahead. */
const isDue = (row: ExpressionBuilder<MemoryTables, 'memory_outbox'>) =>
  row('due_at', '<=', inMs(0)).or('due_at', '>', inMs(2 * LONGEST_RETRY_MS));

/** Leases entries that are due. Of two copies that try for one entry, one gets it. */
export async function take(db: Db, limit: number): Promise<Entry[]> {
  for (;;) {
    const due = await db.selectFrom('memory_outbox').select('id').where(isDue).limit(limit).execute();
    if (due.length === 0) return [];
    const lease = { due_at: inMs(LEASE_MS) };
    const taken = await entriesOf(db, due).where(isDue).set(lease).returningAll().execute();
    if (taken.length > 0) return taken;
  }
}

export async function postpone(db: Db, entries: Entry[], delayMs: number): Promise<void> {
  await entriesOf(db, entries)
    .set({ due_at: inMs(delayMs) })
    .execute();
}

/** Drops what was delivered. An entry that changed on the way stays, and is due again. */
export async function markDelivered(db: Db, entries: Entry[]): Promise<void> {
  const dropped = await db
    .deleteFrom('memory_outbox')
    .where((row) => row.or(entries.map(({ id, revision }) => row.and({ id, revision }))))
    .returning('id')
    .execute();
  const changed = entries.filter((entry) => !dropped.some(({ id }) => id === entry.id));
  if (changed.length > 0) await postpone(db, changed, 0);
}

export async function markRefused(db: Db, entry: Entry): Promise<void> {
  const delay = Math.min(FIRST_RETRY_MS * 2 ** entry.attempts, LONGEST_RETRY_MS);
  await entriesOf(db, [entry])
    .set({ attempts: entry.attempts + 1, due_at: inMs(delay) })
    .execute();
}
