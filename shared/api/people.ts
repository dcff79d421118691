import * as z from 'zod';
import { idsOf } from '../claims/catalogue';
import { endpoint, nothing, ROLES, SIGNED_IN } from './endpoint';
import { plain } from './prose';

const MIN_PASSWORD_LENGTH = 10;

export const username = plain(60).toLowerCase().min(2, 'A user name needs at least 2 characters.');
export const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`)
  .max(200);

export const person = z.object({
  id: z.string(),
  username: z.string(),
  name: z.string(),
  desk: z.string(),
  roles: z.array(z.enum(idsOf(ROLES))),
});
export type Person = z.infer<typeof person>;

export const session = z.object({
  token: z.string(),
  expiresAt: z.string(),
  person,
  desk: z.object({ id: z.string(), name: z.string(), hospital: z.string(), address: z.string() }),
  /** Changes only when the service is given another ledger, and tells the extension to forget what it cached. */
  ledgerId: z.string(),
  synthetic: z.boolean(),
  /** The public key that this service's rule bundles verify against. */
  bundleKey: z.record(z.string(), z.string()),
});
export type Session = z.infer<typeof session>;

export const peopleApi = {
  setUp: endpoint({
    route: 'POST /set-up',
    summary: 'Create the first person, an admin and supervisor, with the code that the service printed',
    who: 'anyone',
    input: z.object({
      code: plain(40),
      hospital: plain(200).min(1),
      name: plain(100).min(1),
      username,
      password: newPassword,
    }),
    output: session,
  }),
  signIn: endpoint({
    route: 'POST /sessions',
    summary: 'Sign in',
    who: 'anyone',
    input: z.object({ username, password: z.string().max(200) }),
    output: session,
  }),
  signOut: endpoint({
    route: 'POST /sessions/end',
    summary: 'Sign out',
    who: SIGNED_IN,
    input: nothing,
    output: nothing,
  }),
};
