import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import type { Ledger } from '../database/ledger';
import type { Memory } from './memory';
import { loadOutcomeDocument } from './outcome-documents';

const POLL_MS = 1_000;
const BATCH = 20;

/** Notes, in the change's own transaction, that Hindsight's copies of these documents are out of date. */
export async function markStale({ db, at }: Change, ids: string[]): Promise<void> {
  await db
    .insertInto('memory_outbox')
    .values(ids.map((id) => ({ id, revision: 1, attempts: 0, due_at: at })))
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet((row) => ({ revision: row('memory_outbox.revision', '+', 1), attempts: 0, due_at: at })),
    )
    .execute();
}

export async function countWaiting(db: Db): Promise<number> {
  const { waiting } = await db
    .selectFrom('memory_outbox')
    .select(({ fn }) => fn.countAll<number>().as('waiting'))
    .executeTakeFirstOrThrow();
  return waiting;
}

async function deliver({ db }: Ledger, memory: Memory): Promise<void> {
  for (const { id, revision } of await db.selectFrom('memory_outbox').selectAll().limit(BATCH).execute()) {
    const document = await loadOutcomeDocument(db, id);
    await (document ? memory.retain([document]) : memory.forget([id]));
    await db.deleteFrom('memory_outbox').where('id', '=', id).where('revision', '=', revision).execute();
  }
}

/** Keeps Hindsight in step with the ledger until the returned function is called. */
export function startOutbox(ledger: Ledger, memory: Memory): () => Promise<void> {
  let running = Promise.resolve();
  const timer = setInterval(() => {
    if (memory.status().state === 'up') running = running.then(() => deliver(ledger, memory)).catch(() => {});
  }, POLL_MS);
  return () => {
    clearInterval(timer);
    return running;
  };
}
