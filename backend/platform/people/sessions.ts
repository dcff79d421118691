import { ROLES, type Role } from '@shared/api/endpoint';
import type { Person } from '@shared/api/people';
import type { Change } from '../database/change';
import type { Ledger } from '../database/ledger';
import { Refusal } from '../refusal';
import { toPerson } from './people';
import { hashToken, later, latestEnd, newToken, SESSION_MS } from './secrets';

export async function startSession(
  change: Change,
  personId: string,
  { pcId = null as string | null, expiresAt = later(change, SESSION_MS), by = 'password' } = {},
) {
  const token = newToken();
  await change.db
    .deleteFrom('sessions')
    .where((row) => row('expires_at', '<', change.at).or('expires_at', '>', latestEnd(change.at, SESSION_MS)))
    .execute();
  await change.db
    .insertInto('sessions')
    .values({ token_hash: hashToken(token), person_id: personId, pc_id: pcId, expires_at: expiresAt })
    .execute();
  await change.audit('session.start', personId, { by, pc: pcId });
  return { token, expiresAt };
}

export async function endSession(change: Change, token: string): Promise<void> {
  await change.db.deleteFrom('sessions').where('token_hash', '=', hashToken(token)).execute();
  await change.audit('session.end', change.actor.id);
}

/** Signs a person out everywhere but on `keptToken`. Their PIN no longer brings them back. */
export async function revokeSessions(change: Change, personId: string, keptToken = ''): Promise<void> {
  await change.db.deleteFrom('shifts').where('person_id', '=', personId).execute();
  const { numDeletedRows } = await change.db
    .deleteFrom('sessions')
    .where('person_id', '=', personId)
    .where('token_hash', '!=', hashToken(keptToken))
    .executeTakeFirstOrThrow();
  await change.audit('session.revoke', personId, { sessions: Number(numDeletedRows) });
  await change.announce('people');
}

/** Whose token this is, with the roles that they hold now. */
export async function holderOf({ db, now }: Ledger, token: string): Promise<Person | undefined> {
  const at = now().toISOString();
  const row = await db
    .selectFrom('sessions')
    .innerJoin('people', 'people.id', 'sessions.person_id')
    .selectAll('people')
    .where('token_hash', '=', hashToken(token))
    .where('expires_at', '>', at)
    .where('expires_at', '<=', latestEnd(at, SESSION_MS))
    .executeTakeFirst();
  return row && toPerson(row);
}

/** The person, if there is one and they hold one of the roles. */
export function admit(person: Person | undefined, roles: Role[]): Person {
  if (!person) throw new Refusal(401, 'You are signed out. Sign in again.');
  if (roles.some((role) => person.roles.includes(role))) return person;
  throw new Refusal(403, `This needs the role of ${roles.map((role) => ROLES[role].name.toLowerCase()).join(' or ')}.`);
}
