import type { OneTimeCode, Person } from '@shared/api/people';
import { MS_PER_DAY } from '@shared/text/dates';
import type { Change } from '../database/change';
import { fromJson, toJson } from '../database/tables/json';
import type { Keys } from '../folder/keys';
import { Refusal } from '../refusal';
import { findDesk } from './desks';
import { accountOf, forgetGuesses } from './guesses';
import { findPerson, updatePerson } from './people';
import { NO_CODE, newCode } from './secrets';
import { revokeSessions } from './sessions';

/** Long enough for someone on the next shift. */
export const CODE_MS = MS_PER_DAY;

/** Leaves a person with a one-time code as their only way in, so that nobody else ever knows their password. */
export async function giveCode(change: Change, keys: Keys, id: string): Promise<OneTimeCode> {
  const { username, disabled } = await findPerson(change.db, id);
  if (disabled) throw new Refusal(409, `"${username}" is disabled. An admin must enable them first.`);
  const { shown, stored } = newCode(change, keys, CODE_MS);
  await updatePerson(change, id, { ...stored, password_hash: '', pin_hash: null, unconfirmed: 0 });
  await forgetGuesses(change, keys, accountOf(username));
  return shown;
}

export async function resetPassword(change: Change, keys: Keys, id: string): Promise<OneTimeCode> {
  if (id === change.actor.id) throw new Refusal(409, 'Change your own password under "Password and PIN".');
  const code = await giveCode(change, keys, id);
  await change.audit('person.reset', id);
  await revokeSessions(change, id);
  return code;
}

type Details = Omit<Person, 'username'> & { disabled: boolean };

export async function changePerson(change: Change, { id, name, desk, roles, disabled }: Details): Promise<void> {
  if (disabled && id === change.actor.id) throw new Refusal(409, 'You cannot disable yourself. Ask another admin.');
  const before = await findPerson(change.db, id);
  await findDesk(change.db, desk);
  await updatePerson(change, id, { name, desk, roles: toJson(roles), disabled: +disabled, ...(disabled && NO_CODE) });

  const enabled = await change.db.selectFrom('people').select('roles').where('disabled', '=', 0).execute();
  if (!enabled.some((row) => fromJson(row.roles).includes('admin'))) {
    throw new Refusal(409, 'That would leave nobody as admin. Make someone else an admin first.');
  }
  await change.audit('person.change', id, { name, desk, roles, rolesBefore: fromJson(before.roles), disabled });
  // A move signs them out too, so that their browser forgets the old desk's patients.
  if (disabled || desk !== before.desk) await revokeSessions(change, id);
  else await change.announce('people');
}
