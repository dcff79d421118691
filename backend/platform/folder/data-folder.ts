import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '@shared/input-error';
import type { Actor } from '../database/change';
import type { Ledger } from '../database/ledger';
import { holdsLedger } from '../database/migrate';
import { type Keys, refuseMissingKeys } from './keys';

/** One data folder, open. */
export interface DataFolder {
  path: string;
  /** Where the ledger is, when it is not in the folder. */
  databaseUrl?: string;
  ledger: Ledger;
  keys: Keys;
  /** Whoever runs a command on the service's own computer, acting for a desk. */
  operator: Actor;
  close(): Promise<void>;
}

/** Resolves to nothing if the folder was there already. */
export const makeDataFolder = (path: string): Promise<string | undefined> =>
  mkdir(path, { recursive: true, mode: 0o700 }).catch(({ code }) => {
    throw new InputError(`${path} cannot be used as the data folder (${code}). Choose another with --data.`);
  });

const placeOfLedger = (path: string, databaseUrl?: string) => (databaseUrl ? 'The database at DATABASE_URL' : path);

/** For a command that only reads, whose empty answer about a mistyped folder would pass for the truth. */
export async function refuseNoLedger(data: string, databaseUrl?: string): Promise<void> {
  const path = resolve(data);
  if (await holdsLedger(path, databaseUrl)) return refuseMissingKeys(path);
  const cure = databaseUrl ? 'Correct it, or unset it for SQLite.' : "Name the desk's data folder with --data.";
  throw new InputError(`${placeOfLedger(path, databaseUrl)} holds no ledger. ${cure}`);
}

/** A desk that has lost its keys or its ledger must not start afresh as if nothing had happened. */
export async function refuseHalfADesk(path: string, databaseUrl?: string): Promise<void> {
  // A new desk makes its keys, then its ledger, then its head. Looking in the other order cannot catch one half made.
  const hadLedger = existsSync(join(path, HEADS_FOLDER));
  if (await holdsLedger(path, databaseUrl)) return refuseMissingKeys(path);
  if (!hadLedger) return;
  throw new InputError(
    `${placeOfLedger(path, databaseUrl)} holds no ledger, though this desk had one. ` +
      'Set DATABASE_URL as it was before, or restore the latest backup into a new folder.',
  );
}

/**
 * A head is a file named for its entry's number, and the highest counts. So processes need no lock: a slow one cannot
 * put an old head over a new one, and a kill leaves at worst a stray draft or an extra old head.
 */
export const HEADS_FOLDER = 'audit-head';
