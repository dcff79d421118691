import { claimKey } from '@shared/claims/claim-key';
import { batchesOf } from '../database/batches';
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import { type Keys, keyedHash } from '../keys';

export const markOf = (keys: Keys, word: string) => keyedHash(keys, 'erasure', claimKey(word));

/** `words` are claim numbers and case ids. The empty one dates an erasure that leaves no other mark. */
export async function noteErasure({ db, at }: Change, keys: Keys, words: string[]): Promise<void> {
  const marks = new Set(['', ...words].map((word) => markOf(keys, word)));
  await db
    .insertInto('erasures')
    .values([...marks].map((mark) => ({ mark, at })))
    .onConflict((conflict) => conflict.column('mark').doUpdateSet({ at }))
    .execute();
}

export const lastErasure = (db: Db): Promise<{ at: string | null }> =>
  db
    .selectFrom('erasures')
    .select(({ fn }) => fn.max('at').as('at'))
    .executeTakeFirstOrThrow();

export async function whichErased(db: Db, keys: Keys, words: string[], after: string | null): Promise<string[]> {
  const later = db
    .selectFrom('erasures')
    .select('mark')
    .where('at', '>', after ?? '');
  const asked = words.filter((word) => word.trim()).map((word) => ({ word, mark: markOf(keys, word) }));
  const erased = new Set<string>();
  for (const marks of batchesOf(asked.map(({ mark }) => mark)))
    for (const { mark } of await later.where('mark', 'in', marks).execute()) erased.add(mark);
  return asked.filter(({ mark }) => erased.has(mark)).map(({ word }) => word);
}
