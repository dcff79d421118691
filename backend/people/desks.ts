import { InputError } from '@shared/input-error';
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import { startRulebook } from '../rules/versions';
import type { PeopleTables } from './tables';

export type Desk = Omit<PeopleTables['desks'], 'created_at'>;

const desks = (db: Db) => db.selectFrom('desks').select(['id', 'name', 'hospital', 'address']);

export const firstDesk = (db: Db): Promise<Desk | undefined> =>
  desks(db).orderBy('created_at').orderBy('id').executeTakeFirst();

export const findDesk = (db: Db, id: string): Promise<Desk> =>
  desks(db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new InputError(`There is no desk "${id}".`));

/** A new desk starts with the starter rules and no history. */
export async function addDesk(change: Change, desk: Desk): Promise<void> {
  await change.db
    .insertInto('desks')
    .values({ ...desk, created_at: change.at })
    .execute();
  await change.audit('desk.add', desk.id);
  await startRulebook(change, desk.id);
}
