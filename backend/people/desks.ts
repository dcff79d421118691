import { InputError } from '@shared/input-error';
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import { startRulebook } from '../rules/versions';
import type { PeopleTables } from './tables';

export type Desk = Pick<PeopleTables['desks'], 'id' | 'name' | 'hospital' | 'address'>;

const desks = (db: Db) => db.selectFrom('desks').select(['id', 'name', 'hospital', 'address']);

export const firstDesk = (db: Db): Promise<Desk | undefined> =>
  desks(db).orderBy('created_at').orderBy('id').executeTakeFirst();

export const findDesk = (db: Db, id: string): Promise<Desk> =>
  desks(db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new InputError(`There is no desk "${id}".`));

/** Whether this desk wants a second supervisor to approve what the first proposed. */
export async function forbidsOwnApproval(db: Db, deskId: string): Promise<boolean> {
  const desk = await db.selectFrom('desks').select('forbids_own_approval').where('id', '=', deskId).executeTakeFirst();
  return desk?.forbids_own_approval === 1;
}

/** A new desk starts with the starter rules and no history. */
export async function addDesk(change: Change, desk: Desk): Promise<void> {
  await change.db
    .insertInto('desks')
    .values({ ...desk, created_at: change.at })
    .execute();
  await change.audit('desk.add', desk.id);
  await startRulebook(change, desk.id);
}
