import { setTimeout as sleep } from 'node:timers/promises';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import { countRows } from '../../platform/database/count-rows';
import type { Ledger } from '../../platform/database/ledger';
import { repeat } from '../../platform/repeat';
import { MemoryRefusal, MemoryUnavailable } from '../hindsight/status';
import type { Memory } from '../memory';
import type { Stores } from '../stores';
import { deliverBatch } from './deliver';
import { countDecisions, findDifferences } from './reconcile';

const POLL_MS = 250;
const PAUSE_AFTER_FAULT_MS = 2_000;
const RECOUNT_EVERY_MS = 60_000;
/** How long a stop waits for the batch on its way. What is cut off is sent again after the next start. */
const STOP_GRACE_MS = 2_000;
/** A file command would rather answer from the ledger than wait longer than this for a large history to be embedded. */
const CATCH_UP_MS = 180_000;
const AT_ONCE = new Date(0).toISOString();

/**
 * Notes, in a change's own transaction, that Hindsight's copies of these records are out of date. An entry that is on
 * its way keeps its lease, so that its newer text can never be overtaken by the older.
 */
export async function markStale({ db }: { db: Db }, ids: string[]): Promise<void> {
  for (const batch of batchesOf([...new Set(ids)]))
    await db
      .insertInto('memory_outbox')
      .values(batch.map((id) => ({ id, revision: 1, attempts: 0, due_at: AT_ONCE })))
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((row) => ({ revision: row('memory_outbox.revision', '+', 1), attempts: 0 })),
      )
      .execute();
}

/** How many records Hindsight is behind the ledger. */
export function countWaiting(db: Db, { refused = true } = {}): Promise<number> {
  const entries = db.selectFrom('memory_outbox');
  return countRows(refused ? entries : entries.where('attempts', '=', 0));
}

const reconcile = async (stores: Stores) => markStale(stores.ledger, await findDifferences(stores));

/** Keeps Hindsight in step with the ledger until the returned function is called. */
export function startOutbox(ledger: Ledger, memory: Memory, log: (line: string) => void = () => {}) {
  const stores = { ledger, memory };
  let reconciled = false;
  let recountAt = 0;

  /** Resolves to whether there may be more to do at once. */
  async function step(): Promise<boolean> {
    if (memory.status().state !== 'up') {
      recountAt = 0;
      return false;
    }
    if (!reconciled) await reconcile(stores);
    reconciled = true;
    if (await deliverBatch(stores)) return true;
    if (Date.now() < recountAt) return false;
    recountAt = Date.now() + RECOUNT_EVERY_MS;
    const counts = await countDecisions(stores);
    reconciled = Math.abs(counts.ledger - counts.hindsight) <= (await countWaiting(ledger.db));
    return !reconciled;
  }

  const stop = repeat(async (stopped) => {
    try {
      return (await step()) ? 0 : POLL_MS;
    } catch (error) {
      // An outage is reported by the memory's own status. Any other error's message may quote a claim.
      const { code, name } = error as NodeJS.ErrnoException;
      if (!(error instanceof MemoryUnavailable || stopped.aborted)) log(`Hindsight is falling behind: ${code ?? name}`);
      return PAUSE_AFTER_FAULT_MS;
    }
  });
  return () => Promise.race([stop(), sleep(STOP_GRACE_MS, null, { ref: false })]);
}

/**
 * For a command that has no service behind it: brings the bank up to the ledger before the command asks it anything.
 * Resolves to whether Hindsight now holds all that it will accept. If not, close the memory: the ledger then answers.
 */
export async function catchUp(
  stores: Stores,
  { withinMs = CATCH_UP_MS, onProgress }: { withinMs?: number; onProgress?: (waiting: number) => void } = {},
): Promise<boolean> {
  if (!(await stores.memory.settled())) return false;
  const deadline = Date.now() + withinMs;
  try {
    await reconcile(stores);
    for (;;) {
      const delivered = await deliverBatch(stores);
      const waiting = await countWaiting(stores.ledger.db, { refused: false });
      if (waiting === 0) return true;
      if (Date.now() > deadline) return false;
      onProgress?.(waiting);
      // A running service holds the rest.
      if (!delivered) await sleep(POLL_MS);
    }
  } catch (error) {
    if (error instanceof MemoryUnavailable || error instanceof MemoryRefusal) return false;
    throw error;
  }
}
