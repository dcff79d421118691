import type { DeskDetails } from '@shared/api/people';
import type { Change, Happening } from '../database/change';
import type { Db } from '../database/connect';
import type { PeopleTables } from '../database/tables/people';
import { Refusal } from '../refusal';

export type Desk = Pick<PeopleTables['desks'], 'id' | 'name' | 'hospital' | 'address'>;

const desks = (db: Db) =>
  db.selectFrom('desks').select(['id', 'name', 'hospital', 'address']).orderBy('created_at').orderBy('id');

export const firstDesk = (db: Db): Promise<Desk | undefined> => desks(db).executeTakeFirst();

export const findDesk = (db: Db, id: string): Promise<Desk> =>
  desks(db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal(404, `There is no desk "${id}".`));

export async function listDesks(db: Db): Promise<(Desk & DeskDetails)[]> {
  const rows = await desks(db).select(['forbids_own_approval', 'paired_pcs_only']).execute();
  return rows.map(({ forbids_own_approval, paired_pcs_only, ...desk }) => ({
    ...desk,
    forbidsOwnApproval: forbids_own_approval === 1,
    pairedPcsOnly: paired_pcs_only === 1,
  }));
}

const isOn =
  (setting: 'forbids_own_approval' | 'paired_pcs_only' | 'clerks_approve_verified') => async (db: Db, deskId: string) =>
    (await desks(db).where('id', '=', deskId).where(setting, '=', 1).executeTakeFirst()) !== undefined;

/** Whether this desk wants a second supervisor to approve what the first proposed. */
export const forbidsOwnApproval = isOn('forbids_own_approval');

export const takesPairedPcsOnly = isOn('paired_pcs_only');

export const clerksApproveVerified = isOn('clerks_approve_verified');

export const DESK_ADDED: Happening<string> = { name: 'A desk was added' };

export async function addDesk(change: Change, desk: Desk): Promise<void> {
  await change.db
    .insertInto('desks')
    .values({ ...desk, created_at: change.at })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal(409, `There is already a desk "${desk.id}".`));
  await change.audit('desk.add', desk.id);
  await change.tell(DESK_ADDED, desk.id);
}

export async function changeDesk(change: Change, desk: Desk & DeskDetails): Promise<void> {
  const { id, name, hospital, address, ...settings } = desk;
  await findDesk(change.db, id);
  await change.db
    .updateTable('desks')
    .set({
      name,
      hospital,
      address,
      forbids_own_approval: +settings.forbidsOwnApproval,
      paired_pcs_only: +settings.pairedPcsOnly,
    })
    .where('id', '=', id)
    .execute();
  await change.audit('desk.change', id, { name, hospital, ...settings });
  await change.announce('people');
}
