import { randomUUID } from 'node:crypto';
import type { Member, Person } from '@shared/api/people';
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import { fromJson, toJson } from '../database/tables/json';
import type { PersonRow } from '../database/tables/people';
import { Refusal } from '../refusal';
import { latestEnd, SESSION_MS } from './secrets';

export const toPerson = ({ id, username, name, desk, roles }: PersonRow): Person => ({
  id,
  username,
  name,
  desk,
  roles: fromJson(roles),
});

export const hasPeople = async (db: Db): Promise<boolean> =>
  (await db.selectFrom('people').select('id').limit(1).executeTakeFirst()) !== undefined;

export const findByUsername = (db: Db, username: string) =>
  db.selectFrom('people').selectAll().where('username', '=', username).executeTakeFirst();

export const findPerson = (db: Db, id: string): Promise<PersonRow> =>
  db
    .selectFrom('people')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal(404, 'There is no such person.'));

export async function updatePerson({ db }: Change, id: string, columns: Partial<PersonRow>): Promise<void> {
  await db.updateTable('people').set(columns).where('id', '=', id).execute();
}

export async function listPeople(db: Db, now: Date): Promise<Member[]> {
  const rows = await db
    .selectFrom('people')
    .selectAll()
    .select(({ selectFrom, fn }) =>
      selectFrom('sessions')
        .select(fn.countAll<number>().as('sessions'))
        .whereRef('person_id', '=', 'people.id')
        .where('expires_at', '>', now.toISOString())
        .where('expires_at', '<=', latestEnd(now.toISOString(), SESSION_MS))
        .as('sessions'),
    )
    .execute();
  return rows
    .sort((a, b) => a.disabled - b.disabled || a.name.localeCompare(b.name))
    .map((row) => ({ ...toPerson(row), state: stateOf(row), sessions: row.sessions ?? 0 }));
}

function stateOf({ disabled, unconfirmed, password_hash }: PersonRow): Member['state'] {
  if (disabled) return 'disabled';
  if (unconfirmed) return 'unconfirmed';
  return password_hash ? 'active' : 'invited';
}

export async function addPerson(change: Change, details: Omit<Person, 'id'>, passwordHash: string): Promise<Person> {
  if (await findByUsername(change.db, details.username)) {
    throw new Refusal(409, `Someone already has the user name "${details.username}".`);
  }
  const person = { id: randomUUID(), ...details };
  await change.db
    .insertInto('people')
    .values({ ...person, roles: toJson(person.roles), password_hash: passwordHash })
    .execute();
  await change.audit('person.add', person.id, { username: person.username, roles: person.roles });
  return person;
}
