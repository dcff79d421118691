import type { Generated, Selectable } from 'kysely';

export interface WebhookTables {
  webhook_senders: {
    id: string;
    desk: string;
    name: string;
    /** With the data folder's key it gives the secret, so a copy of the ledger can sign nothing. Null once removed. */
    salt: string | null;
    old_salt: string | null;
    old_salt_until: string | null;
    last_heard_at: string | null;
    /** Brought back by a restore, and refused until an admin confirms it. */
    unconfirmed: Generated<number>;
  };
  /** Messages that were carried out. Keyed hashes, since a sender's id or body may name a patient. */
  webhook_messages: { id_hash: string; body_hash: string; at: string };
}

export type Sender = Selectable<WebhookTables['webhook_senders']>;
