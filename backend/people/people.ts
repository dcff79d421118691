import { randomUUID } from 'node:crypto';
import type { Person } from '@shared/api/people';
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import { fromJson, toJson } from '../database/json';
import type { PeopleTables } from './tables';

export const toPerson = ({ id, username, name, desk, roles }: PeopleTables['people']): Person => ({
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

export async function addPerson(change: Change, details: Omit<Person, 'id'>, passwordHash: string): Promise<Person> {
  const person = { id: randomUUID(), ...details };
  await change.db
    .insertInto('people')
    .values({ ...person, roles: toJson(person.roles), password_hash: passwordHash })
    .execute();
  await change.audit('person.add', person.id, { username: person.username, roles: person.roles });
  return person;
}
