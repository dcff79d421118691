import type { PlaceLeft } from '@shared/api/privacy';
import type { Db } from './connect';

/** The last erasure that has reached each place. */
type Erased = Record<`erased:${PlaceLeft}`, string | null>;

/** What the service notes about its own running. */
interface Upkeep extends Erased {
  /** Whether the Hindsight last used was one at `HINDSIGHT_URL`. */
  usesOutsideHindsight: boolean;
  /** Cases have been given their events, and are not yet worked out from them. */
  hasMigratedCases: boolean;
  /** The latest moment at which the clock was believed. */
  clock: string;
  /** The public half of the recovery key that an admin has saved. */
  savedRecoveryKey: string;
  /** A restore that no admin has looked over yet. */
  restore: { madeAt: string; erasuresKnown: boolean; erasedAgain: number; formerAdmins: string[] } | null;
}

export async function noted<Name extends keyof Upkeep>(db: Db, name: Name): Promise<Upkeep[Name] | null> {
  const row = await db.selectFrom('upkeep').select('value').where('name', '=', name).executeTakeFirst();
  return row ? JSON.parse(row.value) : null;
}

export async function note<Name extends keyof Upkeep>(db: Db, name: Name, value: Upkeep[Name]): Promise<void> {
  const row = { name, value: JSON.stringify(value) };
  await db
    .insertInto('upkeep')
    .values(row)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
}
