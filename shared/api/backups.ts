import * as z from 'zod';
import { plain } from '../schema/prose';
import { ADMIN, endpoint, nothing } from './endpoint';
import { password, person } from './people';

const MAX_CONFIRMED = 10_000;

const backup = z.object({
  file: z.string(),
  madeAt: z.string(),
  rows: z.number(),
  bytes: z.number(),
  /** The loss of one disk would take both it and the ledger. */
  onSameDisk: z.boolean(),
});
export type Backup = z.infer<typeof backup>;

const schedule = z.object({ folder: z.string(), everyHours: z.number(), keep: z.number() });
export type Schedule = z.infer<typeof schedule>;

const named = z.object({ id: z.string(), name: z.string() });

const restored = z.object({
  madeAt: z.string(),
  /** If not, patients who were erased after `madeAt` may be back. */
  erasuresKnown: z.boolean(),
  /** How many claims the restore erased again. */
  erasedAgain: z.number(),
  /** `wasRemoved`: an admin who was disabled, or lost that role, after `madeAt`. */
  people: z.array(person.extend({ wasRemoved: z.boolean() })),
  senders: z.array(named),
  pcs: z.array(named),
});
export type Restored = z.infer<typeof restored>;

const ids = z.array(plain(100)).max(MAX_CONFIRMED);
const confirmation = z.object({ people: ids, senders: ids, pcs: ids });
export type Confirmation = z.infer<typeof confirmation>;

export const backupsApi = {
  upkeep: endpoint({
    route: 'GET /upkeep',
    summary: 'How the backups stand, and what waits for an admin: the recovery key, a restore, or a clock that jumped',
    who: ADMIN,
    input: nothing,
    output: z.object({
      schedule: schedule.nullable(),
      last: backup.nullable(),
      /** Why the latest try failed, until one succeeds. */
      failure: z.object({ at: z.string(), cause: z.string() }).nullable(),
      isKeySaved: z.boolean(),
      restored: restored.nullable(),
      /** While there is one, nothing is removed for its age. */
      clockJump: z.object({ from: z.string(), to: z.string() }).nullable(),
    }),
  }),
  recoveryKey: endpoint({
    route: 'POST /recovery-key',
    summary: 'The key that opens the backups, alone and as a file for `restore` or `age`, for your own password',
    who: ADMIN,
    input: z.object({ password }),
    output: z.object({ secret: z.string(), file: z.string() }),
  }),
  recoveryKeySaved: endpoint({
    route: 'POST /recovery-key/saved',
    summary: "Note that the recovery key is kept away from the service's computer",
    who: ADMIN,
    input: nothing,
    output: nothing,
  }),
  confirmRestore: endpoint({
    route: 'POST /restore/confirmation',
    summary: 'After a restore, let these people, webhook senders and PCs back in, and shut out the rest',
    who: ADMIN,
    input: confirmation,
    output: nothing,
  }),
};
