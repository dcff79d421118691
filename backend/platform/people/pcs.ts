import { randomUUID } from 'node:crypto';
import type { OneTimeCode } from '@shared/api/people';
import { MS_PER_MINUTE } from '@shared/text/dates';
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import type { Keys } from '../folder/keys';
import { Refusal } from '../refusal';
import { findDesk } from './desks';
import { hashCode, hashToken, latestEnd, NO_CODE, newCode, newToken } from './secrets';

/** Time to walk to the PC. */
const CODE_MS = 15 * MS_PER_MINUTE;

const pairedPcs = (db: Db) => db.selectFrom('pcs').select(['id', 'name', 'desk']).where('token_hash', 'is not', null);

export const listPcs = (db: Db) =>
  pairedPcs(db).select('paired_at as pairedAt').$narrowType<{ pairedAt: string }>().orderBy('name').execute();

export const pcWithToken = (db: Db, token = '') =>
  pairedPcs(db).where('token_hash', '=', hashToken(token)).executeTakeFirst();

export const findPc = (db: Db, id: string) =>
  pairedPcs(db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal(404, 'That PC is not paired.'));

export async function addPc(change: Change, keys: Keys, name: string): Promise<OneTimeCode> {
  const { id: desk } = await findDesk(change.db, change.actor.desk);
  const { shown, stored } = newCode(change, keys, CODE_MS);
  const id = randomUUID();
  await change.db
    .insertInto('pcs')
    .values({ id, desk, name, ...stored })
    .execute();
  await change.audit('pc.add', id);
  return shown;
}

export const pcAwaiting = (db: Db, keys: Keys, code: string, now: Date) =>
  db
    .selectFrom('pcs')
    .select(['id', 'name', 'desk'])
    .where('code_hash', '=', hashCode(keys, code))
    .where('code_expires_at', '>', now.toISOString())
    .where('code_expires_at', '<=', latestEnd(now.toISOString(), CODE_MS))
    .executeTakeFirst();

/** Gives the acting PC its token. Of two that bring one code at once, the second is refused. */
export async function pairPc(change: Change): Promise<string> {
  const token = newToken();
  await change.db
    .updateTable('pcs')
    .set({ ...NO_CODE, token_hash: hashToken(token), paired_at: change.at })
    .where('id', '=', change.actor.id)
    .where('code_hash', 'is not', null)
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal(409, 'Another PC has just used that code. Ask an admin for a new one.'));
  await change.audit('pc.pair', change.actor.id);
  await change.announce('people');
  return token;
}

export async function unpairPc(change: Change, id: string): Promise<void> {
  await change.db.updateTable('pcs').set({ token_hash: null }).where('id', '=', id).execute();
  await change.db.deleteFrom('shifts').where('pc_id', '=', id).execute();
  await change.db.deleteFrom('sessions').where('pc_id', '=', id).execute();
  await change.audit('pc.unpair', id);
  await change.announce('people');
}
