import * as z from 'zod';
import { plain } from '../schema/prose';
import { idsOf } from '../vocabulary/catalogue';
import { ADMIN, endpoint, nothing, ROLES, SIGNED_IN } from './endpoint';

export const MIN_PASSWORD_LENGTH = 10;

const id = plain(100);
const name = plain(100).min(1, 'Give a name.');
export const password = z.string().max(200);
const username = plain(60).toLowerCase().min(2, 'A user name needs at least 2 characters.');
const newPassword = password.min(MIN_PASSWORD_LENGTH, `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`);
const pin = z.string().regex(/^\d{4,8}$/, 'A PIN is 4 to 8 digits.');
const roles = z.array(z.enum(idsOf(ROLES))).max(idsOf(ROLES).length);
const code = plain(40);
/** What a paired PC shows the service to say which PC it is. */
const pcToken = plain(100);

export const person = z.object({ id: z.string(), username: z.string(), name: z.string(), desk: z.string(), roles });
export type Person = z.infer<typeof person>;

const letterhead = z.object({ id: z.string(), name: z.string(), hospital: z.string(), address: z.string() });

const session = z.object({
  token: z.string(),
  expiresAt: z.string(),
  person,
  desk: letterhead,
  /** Changes only when the service is given another ledger, and tells the extension whose work to open. */
  ledgerId: z.string(),
  synthetic: z.boolean(),
  /** The public key that this service's rule bundles verify against. */
  bundleKey: z.record(z.string(), z.string()),
});
export type Session = z.infer<typeof session>;

const lockerSecrets = z.object({ own: z.base64url(), shared: z.base64url() });
export type LockerSecrets = z.infer<typeof lockerSecrets>;

const oneTimeCode = z.object({ code: z.string(), expiresAt: z.string() });
export type OneTimeCode = z.infer<typeof oneTimeCode>;

const personDetails = z.object({ name, desk: id, roles: roles.min(1, 'Choose at least one role.') });

/** `invited` has a one-time code and no password yet; `unconfirmed` waits for an admin after a restore. */
const member = person.extend({ state: z.enum(['active', 'invited', 'unconfirmed', 'disabled']), sessions: z.number() });
export type Member = z.infer<typeof member>;

const deskDetails = z.object({
  name,
  hospital: plain(200).min(1, 'Give the hospital’s name.'),
  address: plain(500).default(''),
  forbidsOwnApproval: z.boolean().default(false),
  pairedPcsOnly: z.boolean().default(false),
});
export type DeskDetails = z.infer<typeof deskDetails>;

const signingIn = {
  setUp: endpoint({
    route: 'POST /set-up',
    summary: 'Create the first person, an admin and supervisor, with the code that the service printed',
    who: 'anyone',
    input: z.object({ code, hospital: deskDetails.shape.hospital, name, username, password: newPassword }),
    output: session,
  }),
  signIn: endpoint({
    route: 'POST /sessions',
    summary: 'Sign in',
    who: 'anyone',
    input: z.object({ username, password, pcToken: pcToken.optional() }),
    output: session,
  }),
  signInWithCode: endpoint({
    route: 'POST /sessions/by-code',
    summary: 'Choose a password with a one-time code, and sign in',
    who: 'anyone',
    input: z.object({ username, code, password: newPassword, pcToken: pcToken.optional() }),
    output: session,
  }),
  signInWithPin: endpoint({
    route: 'POST /sessions/by-pin',
    summary: 'Come back to a paired PC on which one gave a password earlier in the shift',
    who: 'anyone',
    input: z.object({ personId: id, pin, pcToken: pcToken.optional() }),
    output: session,
  }),
  pairPc: endpoint({
    route: 'POST /pairing',
    summary: "Pair the calling PC with an admin's one-time code",
    who: 'anyone',
    input: z.object({ code }),
    output: z.object({ pcToken }),
  }),
  thisPc: endpoint({
    route: 'POST /pairing/status',
    summary: "A paired PC's name and who can switch to it by PIN; `pc` is null for any other",
    who: 'anyone',
    input: z.object({ pcToken: pcToken.optional() }),
    output: z.object({ pc: z.object({ name: z.string(), people: z.array(z.object({ id, name })) }).nullable() }),
  }),
};

const ownAccount = {
  me: endpoint({
    route: 'GET /me',
    summary: 'The signed-in person and their desk, as they are now',
    who: SIGNED_IN,
    input: nothing,
    output: session.pick({ person: true, desk: true }),
  }),
  lockerSecrets: endpoint({
    route: 'GET /me/locker-secrets',
    summary: "The secrets that open a PC's stored work: this person's, and what was logged with nobody signed in",
    who: SIGNED_IN,
    input: nothing,
    output: lockerSecrets,
  }),
  signOut: endpoint({
    route: 'POST /sessions/end',
    summary: 'Sign out',
    who: SIGNED_IN,
    input: nothing,
    output: nothing,
  }),
  changePassword: endpoint({
    route: 'POST /me/password',
    summary: "Change one's own password, which ends one's other sessions",
    who: SIGNED_IN,
    input: z.object({ password, newPassword }),
    output: nothing,
  }),
  setPin: endpoint({
    route: 'POST /me/pin',
    summary: "Choose one's PIN for switching on a paired PC",
    who: SIGNED_IN,
    input: z.object({ password, pin }),
    output: nothing,
  }),
};

const administration = {
  people: endpoint({
    route: 'GET /people',
    summary: 'Everyone, at every desk',
    who: ADMIN,
    input: nothing,
    output: z.array(member),
  }),
  addPerson: endpoint({
    route: 'POST /people',
    summary: 'Add a person, who chooses their own password with the one-time code',
    who: ADMIN,
    input: personDetails.extend({ username }),
    output: oneTimeCode.extend({ id }),
  }),
  changePerson: endpoint({
    route: 'POST /people/{id}',
    summary: "Change a person's name, desk or roles, or disable them",
    who: ADMIN,
    input: personDetails.extend({ id, disabled: z.boolean().default(false) }),
    output: nothing,
  }),
  resetPassword: endpoint({
    route: 'POST /people/{id}/reset',
    summary: "End a person's password, PIN and sessions, and give a one-time code",
    who: ADMIN,
    input: z.object({ id }),
    output: oneTimeCode,
  }),
  revokeSessions: endpoint({
    route: 'POST /people/{id}/sign-out',
    summary: 'Sign a person out everywhere',
    who: ADMIN,
    input: z.object({ id }),
    output: nothing,
  }),
  desks: endpoint({
    route: 'GET /desks',
    summary: 'Every desk, with its letterhead and settings',
    who: ADMIN,
    input: nothing,
    output: z.array(letterhead.extend({ forbidsOwnApproval: z.boolean(), pairedPcsOnly: z.boolean() })),
  }),
  addDesk: endpoint({
    route: 'POST /desks',
    summary: 'Add a desk, which starts with the starter rules',
    who: ADMIN,
    input: deskDetails.extend({
      id: plain(60)
        .toLowerCase()
        .regex(/^[a-z0-9][a-z0-9_-]*$/, 'A desk’s short name is letters, digits, _ and -, like hyd_01.'),
    }),
    output: nothing,
  }),
  changeDesk: endpoint({
    route: 'POST /desks/{id}',
    summary: "Replace a desk's name, letterhead and settings",
    who: ADMIN,
    input: deskDetails.extend({ id }),
    output: nothing,
  }),
  pcs: endpoint({
    route: 'GET /pcs',
    summary: 'Every paired PC',
    who: ADMIN,
    input: nothing,
    output: z.array(z.object({ id, name: z.string(), desk: z.string(), pairedAt: z.string() })),
  }),
  addPc: endpoint({
    route: 'POST /pcs',
    summary: 'Name a PC, and get the one-time code that pairs it',
    who: ADMIN,
    input: z.object({ name, desk: id }),
    output: oneTimeCode,
  }),
  unpairPc: endpoint({
    route: 'POST /pcs/{id}/unpair',
    summary: 'Unpair a PC, and sign everyone out of it',
    who: ADMIN,
    input: z.object({ id }),
    output: nothing,
  }),
};

export const peopleApi = { ...signingIn, ...ownAccount, ...administration };
