import type { Person, peopleApi, Session } from '@shared/api/people';
import type { Change } from '../database/change';
import type { Routes } from '../http/route';
import { Refusal } from '../refusal';
import type { Service } from '../service';
import { findDesk } from './desks';
import { hashPassword, passwordMatches } from './passwords';
import { addPerson, findByUsername, hasPeople, toPerson } from './people';
import { endSession, startSession } from './sessions';

async function sessionFor(change: Change, person: Person, { ledger, keys }: Service): Promise<Session> {
  return {
    ...(await startSession(change, person.id)),
    person,
    desk: await findDesk(change.db, person.desk),
    ledgerId: ledger.id,
    synthetic: ledger.synthetic,
    bundleKey: keys.bundle.publicJwk as Record<string, string>,
  };
}

export const peopleRoutes: Routes<typeof peopleApi> = {
  async setUp({ input: { code, hospital, password, ...names }, service }) {
    if (code.toUpperCase() !== service.setUpCode) {
      throw new Refusal(403, 'That is not the set-up code. The service printed it when it started.');
    }
    const passwordHash = await hashPassword(password);
    return service.ledger.write(service.operator, async (change) => {
      if (await hasPeople(change.db)) throw new Refusal(409, 'This service is already set up. Sign in instead.');
      const { desk } = service.operator;
      await change.db.updateTable('desks').set({ hospital }).where('id', '=', desk).execute();
      const person = await addPerson(change, { ...names, desk, roles: ['admin', 'supervisor'] }, passwordHash);
      return sessionFor(change, person, service);
    });
  },

  async signIn({ input: { username, password }, db, service }) {
    const row = await findByUsername(db, username);
    if (!(await passwordMatches(password, row?.password_hash)) || !row) {
      throw new Refusal(401, 'The user name or the password is wrong.');
    }
    const person = toPerson(row);
    return service.ledger.write(person, (change) => sessionFor(change, person, service));
  },

  async signOut({ write, token }) {
    await write((change) => endSession(change, token));
    return {};
  },
};
