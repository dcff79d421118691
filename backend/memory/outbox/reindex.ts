import { idsOf } from '@shared/vocabulary/catalogue';
import { RESULTS } from '@shared/vocabulary/claim-terms';
import type { Stores } from '../stores';
import { ledgerTag } from './documents';
import { catchUp } from './outbox';
import { countDecisions } from './reconcile';

/**
 * Throws away this ledger's documents and retains them afresh. Other ledgers' documents in the bank are left alone.
 * If it is interrupted, the service finishes the work when it next finds the two out of step.
 */
export async function rebuildBank(stores: Stores, onProgress?: (waiting: number) => void) {
  const { ledger, memory } = stores;
  await memory.forget((await memory.list([ledgerTag(ledger)])).map(({ id }) => id));
  await catchUp(stores, { withinMs: Number.POSITIVE_INFINITY, onProgress });
  const results = [];
  for (const result of idsOf(RESULTS)) results.push({ result, ...(await countDecisions(stores, result)) });
  return {
    ...(await countDecisions(stores)),
    identical: results.every((counts) => counts.ledger === counts.hindsight),
    results,
  };
}
