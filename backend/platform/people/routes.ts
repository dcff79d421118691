import type { peopleApi } from '@shared/api/people';
import { type Routes, type SignedCall, writeAt } from '../calls/route';
import { keepJournal } from '../folder/journal';
import { keyedHash } from '../folder/keys';
import { Refusal } from '../refusal';
import { changePerson, giveCode, resetPassword } from './accounts';
import { addDesk, changeDesk, findDesk, listDesks } from './desks';
import { guess } from './guesses';
import { hashPassword } from './passwords';
import { addPc, findPc, listPcs, pairPc, pcAwaiting, pcWithToken, unpairPc } from './pcs';
import { addPerson, findPerson, listPeople, toPerson, updatePerson } from './people';
import { hashPin } from './secrets';
import { endSession, revokeSessions } from './sessions';
import { peopleOnShift } from './shifts';
import { confirmPassword, isUnchanged, setUp, signIn, signInWithCode, signInWithPin } from './sign-in';

const deskOfPerson = async ({ db, input }: SignedCall<{ id: string }>) => (await findPerson(db, input.id)).desk;

export const peopleRoutes: Routes<typeof peopleApi> = {
  setUp,
  signIn,
  signInWithCode,
  signInWithPin,

  async pairPc({ input, service, db, address }) {
    const { ledger, keys } = service;
    const pc = await guess(service, { target: 'pairing', address }, () =>
      pcAwaiting(db, keys, input.code, ledger.now()),
    );
    if (!pc) throw new Refusal(403, 'That pairing code is wrong, was used, or has expired. An admin can give another.');
    return { pcToken: await ledger.write(pc, pairPc) };
  },

  async thisPc({ input, service, db }) {
    const pc = await pcWithToken(db, input.pcToken);
    if (!pc) return { pc: null };
    return {
      pc: { name: pc.name, people: await peopleOnShift(db, pc.id, service.ledger.now().toISOString()).execute() },
    };
  },

  me: async ({ person, db }) => ({ person, desk: await findDesk(db, person.desk) }),

  async lockerSecrets({ person, service }) {
    const secretOf = (owner: string) =>
      Buffer.from(keyedHash(service.keys, 'locker', owner), 'base64').toString('base64url');
    return { own: secretOf(person.id), shared: secretOf('nobody') };
  },

  signOut: ({ write, token }) => write((change) => endSession(change, token)),

  async changePassword(call) {
    const row = await confirmPassword(call);
    const password_hash = await hashPassword(call.input.newPassword);
    await call.write(async (change) => {
      if (!(await isUnchanged(change, row))) throw new Refusal(409, 'Your account has just been changed. Try again.');
      await updatePerson(change, row.id, { password_hash });
      await change.audit('person.password', row.id);
      await revokeSessions(change, row.id, call.token);
    });
  },

  async setPin(call) {
    const { id } = await confirmPassword(call);
    await call.write(async (change) => {
      await updatePerson(change, id, { pin_hash: hashPin(call.service.keys, id, call.input.pin) });
      await change.audit('person.pin', id);
    });
  },

  people: ({ db, service }) => listPeople(db, service.ledger.now()),

  addPerson: (call) =>
    writeAt(call, call.input.desk, async (change) => {
      await findDesk(change.db, call.input.desk);
      const { id } = await addPerson(change, call.input, '');
      await change.announce('people');
      return { id, ...(await giveCode(change, call.service.keys, id)) };
    }),

  async changePerson(call) {
    const { input, service, db } = call;
    const before = toPerson(await findPerson(db, input.id));
    await writeAt(call, before.desk, (change) => changePerson(change, input));
    // An older backup would otherwise let them in to confirm themselves.
    if (before.roles.includes('admin') && (input.disabled || !input.roles.includes('admin'))) {
      const at = service.ledger.now().toISOString();
      const failure = await keepJournal(service, [{ kind: 'no-longer-admin', id: input.id, at }]);
      if (failure) service.log.error({ cause: failure.message }, 'journal failed');
    }
  },

  resetPassword: async (call) =>
    writeAt(call, await deskOfPerson(call), (change) => resetPassword(change, call.service.keys, call.input.id)),

  revokeSessions: async (call) =>
    writeAt(call, await deskOfPerson(call), (change) => revokeSessions(change, call.input.id)),

  desks: ({ db }) => listDesks(db),

  async addDesk(call) {
    const { id, name, hospital, address } = call.input;
    await writeAt(call, id, async (change) => {
      await addDesk(change, { id, name, hospital, address });
      await changeDesk(change, call.input);
    });
  },

  changeDesk: (call) => writeAt(call, call.input.id, (change) => changeDesk(change, call.input)),

  pcs: ({ db }) => listPcs(db),

  addPc: (call) => writeAt(call, call.input.desk, (change) => addPc(change, call.service.keys, call.input.name)),

  async unpairPc(call) {
    const { id, desk } = await findPc(call.db, call.input.id);
    await writeAt(call, desk, (change) => unpairPc(change, id));
  },
};
