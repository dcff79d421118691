import { setTimeout as sleep } from 'node:timers/promises';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import { noted } from '../../platform/database/upkeep';
import type { Stores } from '../stores';
import { deliverBatch } from './deliver';
import { markStale } from './outbox';
import { findOutdated } from './reconcile';

const WAIT_MS = 15_000;
const POLL_MS = 100;

async function isAnyQueued(db: Db, ids: string[]): Promise<boolean> {
  for (const some of batchesOf(ids))
    if (await db.selectFrom('memory_outbox').select('id').where('id', 'in', some).executeTakeFirst()) return true;
  return false;
}

/** Resolves to whether Hindsight now holds nothing that the ledger has dropped or rewritten, such as `recordIds`. */
export async function forgetOutdated(stores: Stores, recordIds: string[]): Promise<boolean> {
  const { memory, ledger } = stores;
  if (memory.status().state !== 'up') {
    // The desk's own server is deleted when it is not in use. Another's can only be waited for.
    const isOutside = memory.isOutside || (await noted(ledger.db, 'usesOutsideHindsight'));
    return !isOutside && memory.shred({ hasForgotten: false });
  }
  const outdated = await findOutdated(stores);
  await markStale(ledger, outdated);
  for (const started = performance.now(); await isAnyQueued(ledger.db, [...recordIds, ...outdated]); ) {
    if (performance.now() - started > WAIT_MS) return false;
    if (!(await deliverBatch(stores))) await sleep(POLL_MS);
  }
  return true;
}
