import type { Confirmation, Restored } from '@shared/api/backups';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { note, noted } from '../../platform/database/upkeep';
import type { Entry } from '../../platform/folder/journal';
import { listPcs, unpairPc } from '../../platform/people/pcs';
import { toPerson, updatePerson } from '../../platform/people/people';
import { NO_CODE } from '../../platform/people/secrets';
import { revokeSessions } from '../../platform/people/sessions';
import { Refusal } from '../../platform/refusal';
import { removeSender, senders } from '../webhooks/senders';

const enabledPeople = (db: Db) => db.selectFrom('people').selectAll().where('disabled', '=', 0).orderBy('name');

/**
 * A backup knows nothing of who has left since, or which secret has leaked. So nobody but an admin gets in until one has
 * looked. Resolves to the user names of the admins who can.
 */
export async function holdForAdmin(
  { db }: Change,
  restore: Pick<Restored, 'madeAt' | 'erasuresKnown' | 'erasedAgain'>,
  journal: Entry[],
): Promise<string[]> {
  await db.deleteFrom('sessions').execute();
  await db.deleteFrom('shifts').execute();
  await db.updateTable('pcs').set(NO_CODE).execute();
  await db
    .updateTable('people')
    .set({ ...NO_CODE, unconfirmed: 1 })
    .execute();
  await db.updateTable('webhook_senders').set({ unconfirmed: 1, old_salt: null, old_salt_until: null }).execute();

  const formerAdmins = journal.flatMap(({ kind, id, at }) =>
    kind === 'no-longer-admin' && at > restore.madeAt ? id : [],
  );
  const people = (await enabledPeople(db).execute()).map(toPerson);
  const admins = people.filter(({ id, roles }) => roles.includes('admin') && !formerAdmins.includes(id));
  for (const { id } of admins) await db.updateTable('people').set({ unconfirmed: 0 }).where('id', '=', id).execute();
  await note(db, 'restore', { ...restore, formerAdmins });
  return admins.map(({ username }) => username);
}

/** What an admin has still to look over, if anything. */
export async function awaitingAdmin(db: Db): Promise<Restored | null> {
  const restore = await noted(db, 'restore');
  if (!restore) return null;
  const { formerAdmins, ...facts } = restore;
  const people = (await enabledPeople(db).execute()).map(toPerson);
  return {
    ...facts,
    people: people.map((person) => ({ ...person, wasRemoved: formerAdmins.includes(person.id) })),
    senders: (await senders(db).orderBy('name').execute()).map(({ id, name }) => ({ id, name })),
    pcs: (await listPcs(db)).map(({ id, name }) => ({ id, name })),
  };
}

/** Lets in those who are named. Every other person is disabled, system removed and PC unpaired. */
export async function confirmRestore(change: Change, kept: Confirmation): Promise<void> {
  const { db, actor } = change;
  const restore = await awaitingAdmin(db);
  if (!restore) throw new Refusal(409, 'An admin has already confirmed this restore.');
  const left = restore.people.filter(({ id }) => id !== actor.id && !kept.people.includes(id));
  for (const { id, desk } of left) {
    await updatePerson(change, id, { ...NO_CODE, disabled: 1 });
    await revokeSessions(change.atDesk(desk), id);
  }
  for (const { id } of restore.senders) if (!kept.senders.includes(id)) await removeSender(change, id);
  for (const { id } of restore.pcs) if (!kept.pcs.includes(id)) await unpairPc(change, id);
  for (const table of ['people', 'webhook_senders'] as const)
    await db.updateTable(table).set({ unconfirmed: 0 }).execute();
  await note(db, 'restore', null);
  await change.audit('backup.confirm', actor.desk, { disabled: left.map(({ id }) => id) });
  await change.announce('people');
}
