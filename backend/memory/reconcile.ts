import type { Result } from '@shared/history/outcome';
import { ledgerTag, recordIdIn, versionOf } from './documents';
import { TAG } from './outcome-documents';
import { SOURCES } from './sources';
import type { Stores } from './stores';

/**
 * The records on which the bank and the ledger differ, and that are not queued already. The outbox cannot know of these:
 * the server is a new one, its database was lost, or the ledger came back from a backup.
 */
export async function findDifferences({ ledger, memory }: Stores): Promise<string[]> {
  // Read before and after, as another copy of the service may be writing and delivering meanwhile.
  const queuedNow = () => ledger.db.selectFrom('memory_outbox').select('id').execute();
  const queued = await queuedNow();
  const held = new Map((await memory.list([ledgerTag(ledger)])).map((item) => [item.id, versionOf(item)]));
  const differing = new Set<string>();
  for (const source of SOURCES)
    for await (const document of source.all(ledger)) {
      if (held.get(document.id) !== versionOf(document)) differing.add(recordIdIn(document.id));
      held.delete(document.id);
    }
  for (const stray of held.keys()) differing.add(recordIdIn(stray));
  for (const { id } of [...queued, ...(await queuedNow())]) differing.delete(id);
  return [...differing];
}

/** The number of decisions on each side. They are equal whenever the outbox is empty. */
export async function countDecisions({ ledger, memory }: Stores, result?: Result) {
  const all = ledger.db.selectFrom('outcomes').select(({ fn }) => fn.countAll<number>().as('count'));
  const { count } = await (result ? all.where('result', '=', result) : all).executeTakeFirstOrThrow();
  const tags = [ledgerTag(ledger), TAG.decision, ...(result ? [TAG.result(result)] : [])];
  return { ledger: count, hindsight: await memory.count(tags) };
}
