import { MemoryRefusal } from '../hindsight/status';
import type { Stores } from '../stores';
import { documentIdOf } from './documents';
import { type Entry, LEASE_MS, markDelivered, markRefused, postpone, take } from './outbox-leases';
import { SOURCES } from './sources';

/** Small enough that a clerk's question, which shares Hindsight's embedder, is not kept waiting. */
const BATCH = 16;

/** Delivers one batch of the outbox. Resolves to `false` when nothing was due, and throws when Hindsight is away. */
export async function deliverBatch(stores: Stores): Promise<boolean> {
  const { db } = stores.ledger;
  const entries = await take(db, BATCH);
  if (entries.length === 0) return false;

  const renewal = setInterval(() => postpone(db, entries, LEASE_MS).catch(() => {}), LEASE_MS / 3);
  const refused = await send(stores, entries)
    .finally(() => clearInterval(renewal))
    .catch(async (error) => {
      await postpone(db, entries, 0);
      throw error;
    });
  const delivered = entries.filter((entry) => !refused.includes(entry));
  if (delivered.length > 0) await markDelivered(db, delivered);
  for (const entry of refused) await markRefused(db, entry);
  return true;
}

/** Returns the entries that Hindsight refused. A refused batch is halved until they are found. */
async function send(stores: Stores, entries: Entry[]): Promise<Entry[]> {
  try {
    await copy(stores, entries);
    return [];
  } catch (error) {
    if (!(error instanceof MemoryRefusal)) throw error;
    if (entries.length === 1) return entries;
    const half = Math.ceil(entries.length / 2);
    return [...(await send(stores, entries.slice(0, half))), ...(await send(stores, entries.slice(half)))];
  }
}

/** Makes Hindsight hold what the ledger holds now. Doing it twice is harmless. */
async function copy({ ledger, memory }: Stores, entries: Entry[]): Promise<void> {
  for (const { kind, parts, load } of SOURCES) {
    const ids = entries.map(({ id }) => id).filter((id) => id.startsWith(`${kind}:`));
    if (ids.length === 0) continue;
    const documents = await load(ledger, ids);
    const possible = ids.flatMap((id) => parts.map((part) => documentIdOf(ledger, part, id)));
    await memory.forget(possible.filter((id) => !documents.some((document) => document.id === id)));
    await memory.retain(documents);
  }
}
