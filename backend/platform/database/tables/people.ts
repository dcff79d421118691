import type { Role } from '@shared/api/endpoint';
import type { Generated, Selectable } from 'kysely';
import type { Json } from './json';

/** A one-time code that has not been used yet. */
interface Code {
  code_hash: string | null;
  code_expires_at: string | null;
}

export interface PeopleTables {
  desks: {
    id: string;
    name: string;
    hospital: string;
    address: string;
    forbids_own_approval: Generated<number>;
    paired_pcs_only: Generated<number>;
    clerks_approve_verified: Generated<number>;
    created_at: string;
  };
  /** Never deleted, so that the audit log can always say who someone was. */
  people: Code & {
    id: string;
    desk: string;
    username: string;
    name: string;
    roles: Json<Role[]>;
    /** Empty until the person has chosen a password. */
    password_hash: string;
    pin_hash: string | null;
    disabled: Generated<number>;
    /** Brought back by a restore, and kept out until an admin says that they still work here. */
    unconfirmed: Generated<number>;
  };
  sessions: { token_hash: string; person_id: string; pc_id: string | null; expires_at: string };
  /** Paired while it has a token. */
  pcs: Code & { id: string; desk: string; name: string; token_hash: string | null; paired_at: string | null };
  /** A password given on a paired PC, after which a PIN will do there. */
  shifts: { pc_id: string; person_id: string; ends_at: string; wrong_pins: number };
  /** Tries at a password or a code. An empty `target` or `address` stands for all. */
  guesses: { target: string; address: string; tries: number; until: string };
}

export type PersonRow = Selectable<PeopleTables['people']>;
