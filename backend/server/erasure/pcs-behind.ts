import type { Unfinished } from '@shared/api/privacy';
import { MS_PER_DAY } from '@shared/text/dates';
import type { Ledger } from '../../platform/database/ledger';
import { lastErasure } from '../../privacy/erasures';

/** A PC that has been silent for longer is taken to be out of use. If it comes back, it still forgets first. */
const LISTED_FOR_MS = 90 * MS_PER_DAY;

export async function noteFollowed({ db, now }: Ledger, personId: string, cache: string, upTo: string | null) {
  // Under the person's id, so that nobody can answer for another's PC.
  const id = `${personId} ${cache}`;
  const row = { id, person_id: personId, erased_up_to: upTo ?? '', heard_at: now().toISOString() };
  await db
    .insertInto('pc_caches')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

/** The PCs that have not yet said that they have followed the last erasure. */
export async function pcsBehind({ db, now }: Ledger): Promise<Unfinished['pcs']> {
  const { at } = await lastErasure(db);
  return db
    .selectFrom('pc_caches')
    .innerJoin('people', 'people.id', 'pc_caches.person_id')
    .select(['people.name as usedBy', 'heard_at as heardAt'])
    .where('erased_up_to', '<', at ?? '')
    .where('heard_at', '>', new Date(now().getTime() - LISTED_FOR_MS).toISOString())
    .orderBy('heard_at', 'desc')
    .execute();
}
