import type { EndpointName } from '@shared/api/endpoints';
import type { Session } from '@shared/api/people';
import type { Corrections } from '@shared/claims/corrections';
import { Dexie, type EntityTable, type Table } from 'dexie';

export interface Settings {
  serviceUrl: string;
  /** Who is signed in on this PC. */
  personId: string | null;
  /** The service that this PC last signed in to. It outlives the session, so that the guard can still verify rules. */
  pinned: Pick<Session, 'ledgerId' | 'bundleKey'>;
  /** What tells the service which PC this is, once it is paired. */
  pcToken: string;
  online: boolean;
  lastEventSeq: number;
  /** The last erasure that this PC has carried out. */
  erasedUpTo: string | null;
}

/** A write that the service has not yet acknowledged. */
export interface Unsent {
  seq: number;
  /** Sent with every attempt, so that the service carries it out once. */
  key: string;
  /** `null` when nobody was signed in; it then goes in the name of whoever signs in next. */
  personId: string | null;
  endpoint: EndpointName;
  input: unknown;
  at: string;
  /** The service's reason for turning it down. It is kept, and shown, until a person discards it. */
  refusal?: string;
}

/** What a clerk has done on a claim on this PC, by `workKey`. */
export interface Work {
  key: string;
  corrections?: Corrections;
}

export interface Edit {
  key: string;
  personId: string;
  claimNumber: string;
  /** With the patient's name and every identifier taken out, as it outlives a sign-out. */
  text: string;
}

/** The extension's own database. Content scripts never open it: there it would be the portal's. */
export const store = new Dexie('claimshield') as Dexie & {
  settings: Table<unknown, keyof Settings>;
  sessions: Table<Session, string>;
  outbox: EntityTable<Unsent, 'seq'>;
  /** The service's last answers, for when it cannot be reached. */
  replies: Table<{ key: string; at: number; value: unknown }, string>;
  work: Table<Work, string>;
  edits: Table<Edit, string>;
};

store.version(1).stores({
  settings: '',
  sessions: 'person.id',
  outbox: '++seq',
  replies: 'key, at',
  work: 'key',
  edits: 'key',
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

export async function currentSession(): Promise<Session | null> {
  const personId = await setting('personId');
  return (personId && (await store.sessions.get(personId))) || null;
}
