import type { Result } from '@shared/vocabulary/claim-terms';
import { countRows } from '../../platform/database/count-rows';
import type { Ledger } from '../../platform/database/ledger';
import { note, noted } from '../../platform/database/upkeep';
import type { Stores } from '../stores';
import { ledgerTag, recordIdIn, versionOf } from './documents';
import { TAG } from './outcome-documents';
import { SOURCES } from './sources';

const queuedIn = async ({ db }: Ledger) =>
  (await db.selectFrom('memory_outbox').select('id').execute()).map(({ id }) => id);

/** The records of which the bank lacks a copy, and those of which it has one that the ledger has dropped or changed. */
async function compare({ ledger, memory }: Stores, onRecord: (id: string) => void = () => {}) {
  const held = new Map((await memory.list([ledgerTag(ledger)])).map((item) => [item.id, versionOf(item)]));
  if ((await noted(ledger.db, 'usesOutsideHindsight')) !== memory.isOutside)
    await note(ledger.db, 'usesOutsideHindsight', memory.isOutside);
  const [missing, outdated]: [string[], string[]] = [[], []];
  for (const source of SOURCES)
    for await (const document of source.all(ledger)) {
      const id = recordIdIn(document.id);
      onRecord(id);
      if (held.get(document.id) !== versionOf(document)) (held.has(document.id) ? outdated : missing).push(id);
      held.delete(document.id);
    }
  return { missing, outdated: [...outdated, ...[...held.keys()].map(recordIdIn)] };
}

/**
 * The records on which the bank and the ledger differ, and that are not queued already. The outbox cannot know of these:
 * the server is a new one, its database was lost, or the ledger came back from a backup.
 */
export async function findDifferences(stores: Stores): Promise<string[]> {
  // Read before and after, as another copy of the service may be writing and delivering meanwhile.
  const queued = await queuedIn(stores.ledger);
  const { missing, outdated } = await compare(stores);
  const differing = new Set([...missing, ...outdated]);
  for (const id of [...queued, ...(await queuedIn(stores.ledger))]) differing.delete(id);
  return [...differing];
}

/** The records of which the bank, or the queue for it, holds what the ledger no longer does. */
export async function findOutdated(stores: Stores): Promise<string[]> {
  const gone = new Set(await queuedIn(stores.ledger));
  const { outdated } = await compare(stores, (id) => gone.delete(id));
  return [...new Set([...outdated, ...gone])];
}

/** The number of decisions on each side. They are equal whenever the outbox is empty. */
export async function countDecisions({ ledger, memory }: Stores, result?: Result) {
  const all = ledger.db.selectFrom('outcomes');
  const count = await countRows(result ? all.where('result', '=', result) : all);
  const tags = [ledgerTag(ledger), TAG.decision, ...(result ? [TAG.result(result)] : [])];
  return { ledger: count, hindsight: await memory.count(tags) };
}
