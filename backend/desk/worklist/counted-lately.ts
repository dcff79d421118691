import type { Db } from '../../platform/database/connect';

/** Counting more cases than this for every clerk's every look would take most of the service's time. */
const MANY_CASES = 20_000;
const KEPT_MS = 3_000;

const kept = new WeakMap<Db, Map<string, { at: number; counts: unknown }>>();

/** The totals of a very long list may be a few seconds old. Its rows, and all of a shorter list, never are. */
export async function countedLately<Counts extends { all: number }>(
  db: Db,
  which: string,
  now: Date,
  count: () => Promise<Counts>,
): Promise<Counts> {
  const at = now.getTime();
  const recent = new Map([...(kept.get(db) ?? [])].filter(([, entry]) => Math.abs(at - entry.at) < KEPT_MS));
  kept.set(db, recent);
  const known = recent.get(which);
  if (known) return known.counts as Counts;
  const counts = await count();
  if (counts.all > MANY_CASES) kept.get(db)?.set(which, { at, counts });
  return counts;
}
