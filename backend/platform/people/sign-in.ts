import type { InputOf } from '@shared/api/endpoints';
import type { Person, Session } from '@shared/api/people';
import type { OpenCall, SignedCall } from '../calls/route';
import type { Change } from '../database/change';
import type { PersonRow } from '../database/tables/people';
import type { DataFolder } from '../folder/data-folder';
import { Refusal } from '../refusal';
import { CODE_MS } from './accounts';
import { findDesk, takesPairedPcsOnly } from './desks';
import { accountOf, guess } from './guesses';
import { hashPassword, passwordMatches } from './passwords';
import { pcWithToken } from './pcs';
import { addPerson, findByUsername, findPerson, hasPeople, toPerson, updatePerson } from './people';
import { hashCode, isRunning, NO_CODE, setUpCodeOf } from './secrets';
import { startSession } from './sessions';
import { startShift, tryPin } from './shifts';

const WRONG_PASSWORD = 'The user name or the password is wrong.';
const WRONG_CODE =
  'The user name or the code is wrong, or the code was used or has expired. An admin can give another.';
const UNCONFIRMED = 'The service was restored from a backup. An admin must sign in and confirm you first.';
const NEEDS_PASSWORD = 'A PIN will not do now. Sign in with your password.';

type Start = Parameters<typeof startSession>[2];

const sessionFor = async (change: Change, { ledger, keys }: DataFolder, person: Person, start?: Start) => ({
  ...(await startSession(change, person.id, start)),
  person,
  desk: await findDesk(change.db, person.desk),
  ledgerId: ledger.id,
  synthetic: ledger.synthetic,
  bundleKey: keys.bundle.publicJwk as Record<string, string>,
});

/** For someone who has just proved who they are. An admin needs no paired PC, or nobody could pair the first. */
async function enter(change: Change, service: DataFolder, person: Person, by: string, pcToken?: string) {
  const pc = await pcWithToken(change.db, pcToken);
  const pcId = pc?.desk === person.desk ? pc.id : null;
  if (pcId) await startShift(change, { pc_id: pcId, person_id: person.id });
  else if (!person.roles.includes('admin') && (await takesPairedPcsOnly(change.db, person.desk))) {
    throw new Refusal(403, 'Your desk signs in on its paired PCs only. Ask an admin for a code to pair this one.');
  }
  return sessionFor(change, service, person, { pcId, by });
}

/** The account, if the guess at its password or code is right. A wrong guess at a real account goes on record. */
async function prove(
  { service, db, address }: OpenCall<unknown>,
  username: string,
  by: 'password' | 'code',
  secret: string,
): Promise<PersonRow | undefined> {
  const row = await findByUsername(db, username);
  const isRight = async () =>
    by === 'password'
      ? passwordMatches(secret, row?.password_hash)
      : row?.code_hash === hashCode(service.keys, secret) &&
        isRunning(row.code_expires_at, service.ledger.now(), CODE_MS);
  const proved = await guess(service, { target: accountOf(username), address }, async () =>
    (await isRight()) && !row?.disabled ? row : undefined,
  );
  if (row && !proved) {
    await service.ledger.write({ ...service.operator, desk: row.desk }, (change) =>
      change.audit('session.refuse', row.id, { by }),
    );
  }
  return proved;
}

/** A PC left signed in must not be enough to take over the account. Not 401, which would sign the person out. */
export async function confirmPassword(call: SignedCall<{ password: string }>): Promise<PersonRow> {
  const row = await prove(call, call.person.username, 'password', call.input.password);
  if (!row) throw new Refusal(403, 'Your current password is wrong.');
  return row;
}

/** Hashing takes a moment, in which the account may have been reset or disabled, or its code used. */
export async function isUnchanged({ db }: Change, proved: PersonRow): Promise<boolean> {
  return JSON.stringify(await findPerson(db, proved.id)) === JSON.stringify(proved);
}

export async function setUp({ input, service, db, address }: OpenCall<InputOf<'setUp'>>): Promise<Session> {
  const { code, hospital, password, ...names } = input;
  const { keys, ledger, operator } = service;
  const alreadySetUp = new Refusal(409, 'This service is already set up. Sign in instead.');
  if (await hasPeople(db)) throw alreadySetUp;
  const passwordHash = await guess(service, { target: 'set-up', address }, async () =>
    hashCode(keys, code) === hashCode(keys, setUpCodeOf(keys)) ? hashPassword(password) : undefined,
  );
  if (!passwordHash) throw new Refusal(403, 'That is not the set-up code. The service printed it when it started.');
  return ledger.write(operator, async (change) => {
    if (await hasPeople(change.db)) throw alreadySetUp;
    const { desk } = operator;
    await change.db.updateTable('desks').set({ hospital }).where('id', '=', desk).execute();
    const person = await addPerson(change, { ...names, desk, roles: ['admin', 'supervisor'] }, passwordHash);
    return sessionFor(change, service, person);
  });
}

export async function signIn(call: OpenCall<InputOf<'signIn'>>): Promise<Session> {
  const { input, service } = call;
  const row = await prove(call, input.username, 'password', input.password);
  if (!row) throw new Refusal(401, WRONG_PASSWORD);
  if (row.unconfirmed) throw new Refusal(403, UNCONFIRMED);
  return service.ledger.write(row, async (change) => {
    if (!(await isUnchanged(change, row))) throw new Refusal(401, WRONG_PASSWORD);
    return enter(change, service, toPerson(row), 'password', input.pcToken);
  });
}

export async function signInWithCode(call: OpenCall<InputOf<'signInWithCode'>>): Promise<Session> {
  const { input, service } = call;
  const row = await prove(call, input.username, 'code', input.code);
  if (!row) throw new Refusal(401, WRONG_CODE);
  const password_hash = await hashPassword(input.password);
  return service.ledger.write(row, async (change) => {
    if (!(await isUnchanged(change, row))) throw new Refusal(401, WRONG_CODE);
    await updatePerson(change, row.id, { ...NO_CODE, password_hash });
    await change.audit('person.password', row.id);
    await change.announce('people');
    return enter(change, service, toPerson(row), 'code', input.pcToken);
  });
}

export async function signInWithPin({ input, service, db }: OpenCall<InputOf<'signInWithPin'>>): Promise<Session> {
  const pc = await pcWithToken(db, input.pcToken);
  if (!pc) throw new Refusal(401, NEEDS_PASSWORD);
  const person = toPerson(await findPerson(db, input.personId));
  const entered = await service.ledger.write(person, async (change) => {
    const tried = await tryPin(change, service.keys, { pc_id: pc.id, person_id: person.id }, input.pin);
    if ('triesLeft' in tried) return tried;
    return sessionFor(change, service, person, { pcId: pc.id, expiresAt: tried.endsAt, by: 'pin' });
  });
  if ('token' in entered) return entered;
  throw new Refusal(
    401,
    entered.triesLeft > 0 ? `That PIN is wrong. Tries left: ${entered.triesLeft}.` : NEEDS_PASSWORD,
  );
}
