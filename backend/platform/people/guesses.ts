import { MS_PER_MINUTE } from '@shared/text/dates';
import type { Change } from '../database/change';
import type { DataFolder } from '../folder/data-folder';
import { type Keys, keyedHash } from '../folder/keys';
import { TooOften } from '../refusal';
import { later, latestEnd } from './secrets';

const WINDOW_MS = 15 * MS_PER_MINUTE;
/** The tightest limit is per address, so that one PC cannot lock a colleague out of the others. */
const MAX_TRIES = { atTargetFromAddress: 5, atTarget: 20, fromAddress: 50 };

/** Hashed, because people type their password into the user name's box. */
const hashTarget = (keys: Keys, target: string) => keyedHash(keys, 'guess', target);

const limitsOn = (target: string, address: string) => [
  { key: { target, address: address || 'unknown' }, max: MAX_TRIES.atTargetFromAddress, forgiven: true },
  { key: { target, address: '' }, max: MAX_TRIES.atTarget, forgiven: false },
  { key: { target: '', address: address || 'unknown' }, max: MAX_TRIES.fromAddress, forgiven: false },
];
type Limit = ReturnType<typeof limitsOn>[number];

async function count(change: Change, limits: Limit[]): Promise<void> {
  await change.db
    .deleteFrom('guesses')
    .where((row) => row('until', '<=', change.at).or('until', '>', latestEnd(change.at, WINDOW_MS)))
    .execute();
  for (const { key, max } of limits) {
    const { tries, until } = await change.db
      .insertInto('guesses')
      .values({ ...key, tries: 1, until: later(change, WINDOW_MS) })
      .onConflict((conflict) =>
        conflict.columns(['target', 'address']).doUpdateSet((row) => ({ tries: row('guesses.tries', '+', 1) })),
      )
      .returning(['tries', 'until'])
      .executeTakeFirstOrThrow();
    if (tries > max) throw new TooOften('Too many wrong tries.', Date.parse(until) - Date.parse(change.at));
  }
}

async function takeBack({ db }: Change, limits: Limit[]): Promise<void> {
  for (const { key, forgiven } of limits) {
    await db
      .updateTable('guesses')
      .set((row) => ({ tries: forgiven ? 0 : row('tries', '-', 1) }))
      .where((row) => row.and(key))
      .execute();
  }
  await db.deleteFrom('guesses').where('tries', '<=', 0).execute();
}

/**
 * Checks a guess at a password or a code, unless there have been too many. `check` gives `undefined` for a wrong one.
 * A try is counted in the ledger before it is checked, so neither many at once nor more copies of the service buy more.
 */
export async function guess<Found>(
  { ledger, keys, operator }: DataFolder,
  { target, address }: { target: string; address: string },
  check: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const limits = limitsOn(hashTarget(keys, target), address);
  await ledger.write(operator, (change) => count(change, limits));
  const found = await check();
  if (found !== undefined) await ledger.write(operator, (change) => takeBack(change, limits));
  return found;
}

export const accountOf = (username: string) => `account ${username}`;

export async function forgetGuesses({ db }: Change, keys: Keys, target: string): Promise<void> {
  await db.deleteFrom('guesses').where('target', '=', hashTarget(keys, target)).execute();
}
