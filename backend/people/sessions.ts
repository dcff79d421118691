import { createHash, randomBytes } from 'node:crypto';
import { ROLES, type Role } from '@shared/api/endpoint';
import type { Person } from '@shared/api/people';
import type { Change } from '../database/change';
import type { Ledger } from '../database/ledger';
import { Refusal } from '../refusal';
import { toPerson } from './people';

/** A shift and its hand-over. */
const SESSION_MS = 12 * 3_600_000;

/** Only a token's hash is stored, so a copy of the ledger signs nobody in. */
const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

export async function startSession(change: Change, personId: string) {
  const token = randomBytes(32).toString('base64url');
  const expiresAt = new Date(Date.parse(change.at) + SESSION_MS).toISOString();
  await change.db.deleteFrom('sessions').where('expires_at', '<', change.at).execute();
  await change.db
    .insertInto('sessions')
    .values({ token_hash: hashOf(token), person_id: personId, expires_at: expiresAt })
    .execute();
  await change.audit('session.start', personId);
  return { token, expiresAt };
}

export async function endSession(change: Change, token: string): Promise<void> {
  await change.db.deleteFrom('sessions').where('token_hash', '=', hashOf(token)).execute();
  await change.audit('session.end', change.actor.id);
}

/** The person whose token this is, if they hold one of the roles. */
export async function admit({ db, now }: Ledger, token: string, roles: Role[]): Promise<Person> {
  const row = await db
    .selectFrom('sessions')
    .innerJoin('people', 'people.id', 'sessions.person_id')
    .selectAll('people')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', now().toISOString())
    .executeTakeFirst();
  if (!row) throw new Refusal(401, 'You are signed out. Sign in again.');
  const person = toPerson(row);
  if (!roles.some((role) => person.roles.includes(role))) {
    throw new Refusal(
      403,
      `This needs the role of ${roles.map((role) => ROLES[role].name.toLowerCase()).join(' or ')}.`,
    );
  }
  return person;
}
