import { randomUUID } from 'node:crypto';
import type { SenderCredentials } from '@shared/api/webhooks';
import { MS_PER_DAY } from '@shared/text/dates';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import type { Sender } from '../../platform/database/tables/webhooks';
import { type Keys, keyedHash } from '../../platform/folder/keys';
import { findDesk } from '../../platform/people/desks';
import { isRunning, later } from '../../platform/people/secrets';
import { Refusal } from '../../platform/refusal';

/** Time for the hospital's IT team to put a new secret in place. */
const OVERLAP_MS = MS_PER_DAY;

const secretOf = (keys: Keys, salt: string) => `whsec_${keyedHash(keys, 'webhook secret', salt)}`;

const oldSecretUntil = ({ old_salt_until }: Sender, now: Date) =>
  isRunning(old_salt_until, now, OVERLAP_MS) ? old_salt_until : null;

export const secretsInForce = (keys: Keys, sender: Sender, now: Date): string[] =>
  [sender.salt, oldSecretUntil(sender, now) && sender.old_salt].flatMap((salt) => (salt ? secretOf(keys, salt) : []));

export const senders = (db: Db) => db.selectFrom('webhook_senders').selectAll().where('salt', 'is not', null);

export const findSender = (db: Db, id: string): Promise<Sender> =>
  senders(db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal(404, 'There is no such sender.'));

export const listSenders = async (db: Db, now: Date) =>
  (await senders(db).orderBy('name').execute()).map((sender) => ({
    id: sender.id,
    name: sender.name,
    desk: sender.desk,
    lastHeardAt: sender.last_heard_at,
    oldSecretUntil: oldSecretUntil(sender, now),
  }));

export async function updateSender({ db }: Change, id: string, columns: Partial<Sender>): Promise<void> {
  await db.updateTable('webhook_senders').set(columns).where('id', '=', id).execute();
}

export async function addSender(change: Change, keys: Keys, name: string): Promise<SenderCredentials> {
  const { id: desk } = await findDesk(change.db, change.actor.desk);
  const [id, salt] = [randomUUID(), randomUUID()];
  await change.db.insertInto('webhook_senders').values({ id, desk, name, salt }).execute();
  await change.audit('webhook.add', id);
  return { id, secret: secretOf(keys, salt) };
}

export async function rotateSecret(change: Change, keys: Keys, id: string, endOldNow: boolean) {
  const { salt: old_salt } = await findSender(change.db, id);
  const salt = randomUUID();
  await updateSender(change, id, { salt, old_salt, old_salt_until: endOldNow ? null : later(change, OVERLAP_MS) });
  await change.audit('webhook.rotate', id, { endOldNow });
  return { id, secret: secretOf(keys, salt) };
}

/** Its name stays, for the audit log. */
export async function removeSender(change: Change, id: string): Promise<void> {
  await updateSender(change, id, { salt: null, old_salt: null, old_salt_until: null });
  await change.audit('webhook.remove', id);
}
