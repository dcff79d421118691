import type { Snapshot } from '@shared/appeals/case-changes';
import type { Corrections } from '@shared/claims/corrections';
import type { Patient } from '@shared/privacy/redact';
import type { LetterKind } from '@shared/vocabulary/letter-kinds';
import type { Reason } from '@shared/vocabulary/reasons';
import { Dexie } from 'dexie';
import { lockerHere, type OpenLocker } from './lockers';
import { blindName, seal, unseal } from './seal';
import { type Kept, store } from './store';

/** What a clerk has done to a composed draft. */
export interface Edits {
  /** `null` while they have left its words as they are. */
  text: string | null;
  /** The case as it stood when they first typed. */
  snapshot?: Snapshot;
  kind?: LetterKind;
  reason?: Reason;
  /** The papers that they have put in or left out, by id. */
  encloses?: Record<string, boolean>;
  /** How many letters had been sent. Their choices are for the next one only. */
  sentBefore?: number;
  /** The id of a returned letter whose words they have discarded. */
  setAside?: string;
}

export interface Draft extends Edits, Partial<Patient> {
  claimNumber: string;
}

/** What a person's locker holds, apart from their unsent writes. */
export interface Shelves {
  /** The service's last answers, for when it cannot be reached. */
  replies: unknown;
  /** What a clerk has corrected on a claim, by `workKey`. */
  corrections: Corrections;
  /** The text of a paper's pages, by its case and its id, for tracing a letter. */
  pages: string[];
  /** The papers themselves, under the same keys, for showing a page and for joining them to a letter. */
  files: { name: string; base64: string };
  /** These alone outlive a sign-out. */
  drafts: Draft;
}
export type Shelf = keyof Shelves;

const idOf = (locker: OpenLocker, shelf: Shelf, key: string) => blindName(locker.privateKey, `${shelf} ${key}`);

export async function sealedRow(locker: OpenLocker, shelf: Shelf, key: string, value: unknown): Promise<Kept> {
  const [id, sealed] = await Promise.all([idOf(locker, shelf, key), seal(value, locker.publicKey)]);
  return { id, lockerId: locker.id, shelf, at: Date.now(), sealed };
}

/** Sealing takes a moment, so changes wait their turn, or an earlier keystroke could overwrite a later one. */
export const inTurn = <Value>(change: () => Promise<Value>) => navigator.locks.request('shelves', change);

/** Keeps a value for whoever is signed in. `null` removes it. */
export const keep = <Name extends Shelf>(shelf: Name, key: string, value: Shelves[Name] | null) =>
  inTurn(async () => {
    const locker = await lockerHere();
    if (!locker) return;
    if (value === null) await store.kept.delete(await idOf(locker, shelf, key));
    else await store.kept.put(await sealedRow(locker, shelf, key, value));
  });

/** What the signed-in person kept under this key, and when. A live query may call it. */
export async function kept<Name extends Shelf>(shelf: Name, key: string) {
  const find = async () => {
    const locker = await lockerHere();
    return locker && { locker, id: await idOf(locker, shelf, key) };
  };
  // Only through one of Dexie's own promises does a live query still see the read that follows.
  const place = await Dexie.Promise.resolve(Dexie.ignoreTransaction(() => inTurn(find)));
  const row = place && (await store.kept.get(place.id));
  return row && { at: row.at, value: await unseal<Shelves[Name]>(row.sealed, place.locker.privateKey) };
}

export const onShelf = (shelf: Shelf) =>
  store.kept.where('[shelf+at]').between([shelf, Dexie.minKey], [shelf, Dexie.maxKey]);
