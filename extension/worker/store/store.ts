import { DEFAULT_SERVICE_URL } from '@shared/api/address';
import type { EndpointName } from '@shared/api/endpoints';
import type { Session } from '@shared/api/people';
import { Dexie, type EntityTable, type Table } from 'dexie';
import type { JWK } from 'jose';

export interface Settings {
  serviceUrl: string;
  /** Who is signed in on this PC. */
  personId: string | null;
  /** The service that this PC last signed in to. It outlives the session, so that the guard can still verify rules. */
  pinned: Pick<Session, 'ledgerId' | 'bundleKey'>;
  /** What tells the service which PC this is, once it is paired. */
  pcToken: string;
  online: boolean;
  /** As of its last answer. */
  serviceVersion: string;
  lastEventSeq: number;
  /** The last erasure that this PC has carried out. */
  erasedUpTo: string | null;
  /** The rows of an earlier version's store have been moved here. */
  isUpgraded: boolean;
}

/** One person's work for one ledger. Anyone can put a row in, and only that person's sign-in takes one out. */
export interface Locker {
  id: string;
  /** `null` until this PC first signs in. */
  ledgerId: string | null;
  /** `null` for what the guard logs with nobody signed in, which goes in the name of whoever signs in next. */
  personId: string | null;
  publicKey: JWK;
  /** Its private key, sealed with a secret that only the service keeps. */
  lockedKey?: string;
  /** The service no longer has that secret. */
  isLost?: boolean;
  /** The last erasure that was carried out in it. */
  erasedUpTo: string | null;
}

/** A write that the service has not yet acknowledged. */
export interface Unsent {
  seq: number;
  /** Sent with every attempt, so that the service carries it out once. */
  key: string;
  lockerId: string;
  /** Its author's name, for telling others whose work waits. */
  by?: string;
  endpoint: EndpointName;
  /** The endpoint's input. */
  sealed: string;
  at: string;
  failures?: number;
  /** Why it was set aside. It is kept, and shown, until a person tries it again or discards it. */
  refusal?: string;
}

/** A row on one of a locker's shelves. */
export interface Kept {
  id: string;
  lockerId: string;
  shelf: string;
  at: number;
  sealed: string;
}

/**
 * The extension's own database, in which nothing of a patient is ever in the clear. Content scripts never open it:
 * there it would be the portal's.
 */
export const store = new Dexie('claimshield-lockers') as Dexie & {
  settings: Table<unknown, keyof Settings>;
  sessions: Table<Session, string>;
  lockers: Table<Locker, string>;
  outbox: EntityTable<Unsent, 'seq'>;
  kept: Table<Kept, string>;
};

store.version(2).stores({
  settings: '',
  sessions: 'person.id',
  lockers: 'id',
  outbox: '++seq, lockerId',
  kept: 'id, [shelf+at], [lockerId+shelf]',
});

/** The sentence encoder's files, by their hashes. They hold nothing of the desk's, so they outlive a sign-out. */
export const encoderStore = new Dexie('claimshield-encoder') as Dexie & { files: Table<ArrayBuffer, string> };

encoderStore.version(1).stores({ files: '' });

/** The key, among the worklist's replies, of the one that holds the desk's open cases. */
export const WORKLIST_COPY = 'copy';

export const setting = <Name extends keyof Settings>(name: Name) =>
  store.settings.get(name) as Promise<Settings[Name] | undefined>;

export const remember = <Name extends keyof Settings>(name: Name, value: Settings[Name]) =>
  store.settings.put(value, name);

export const serviceUrl = async (): Promise<string> => (await setting('serviceUrl')) ?? DEFAULT_SERVICE_URL;

export async function currentSession(): Promise<Session | null> {
  const personId = await setting('personId');
  return (personId && (await store.sessions.get(personId))) || null;
}
