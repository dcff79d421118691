import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '@shared/input-error';
import { HEADS_FOLDER } from './audit/head-files';
import { type AuditedFolder, keepHeadSigned } from './audit/signed-head';
import type { Actor } from './database/change';
import { type Clock, Ledger } from './database/ledger';
import { holdsLedger } from './database/migrate';
import { bindKeys, type Keys, loadKeys, refuseMissingKeys } from './keys';
import { type Memory, type MemoryOptions, openMemory } from './memory/memory';
import { addDesk, findDesk, firstDesk } from './people/desks';

/** Everything that one data folder holds, open. */
export interface DataFolder {
  path: string;
  /** Where the ledger is, when it is not in the folder. */
  databaseUrl?: string;
  ledger: Ledger;
  memory: Memory;
  keys: Keys;
  /** Whoever runs a command on the service's own computer, acting for a desk. */
  operator: Actor;
  close(): Promise<void>;
}

export interface DataFolderOptions {
  data: string;
  /** The first desk unless named. */
  desk?: string;
  memory?: MemoryOptions['mode'];
  synthetic?: boolean;
  log?: (line: string) => void;
  now?: Clock;
  env?: NodeJS.ProcessEnv;
}

const FIRST_DESK = { id: 'main', name: 'Insurance desk', hospital: '', address: '' };
const operatorOf = (desk: string): Actor => ({ id: 'operator', name: 'ClaimShield', desk });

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

/** Opens a data folder, and creates it, with one desk and no history, when it is missing. */
export async function openDataFolder(options: DataFolderOptions): Promise<DataFolder> {
  const { synthetic, now, env = process.env } = options;
  const path = resolve(options.data);
  await refuseHalfADesk(path, env.DATABASE_URL);
  await makeDataFolder(path);
  const keys = await loadKeys(path);
  const ledger = await Ledger.open({ dataFolder: path, databaseUrl: env.DATABASE_URL, synthetic, now });
  try {
    await bindKeys(ledger.db, keys, path);
    return await openAround({ path, keys, ledger }, options);
  } catch (error) {
    await ledger.close();
    throw error;
  }
}

async function openAround({ path, keys, ledger }: AuditedFolder, options: DataFolderOptions): Promise<DataFolder> {
  const { log, env = process.env, memory: mode = 'off' } = options;
  const signLastEntries = await keepHeadSigned({ path, keys, ledger });
  if (!(await firstDesk(ledger.db))) {
    await ledger.write(operatorOf(FIRST_DESK.id), async (change) => {
      if (!(await firstDesk(change.db))) await addDesk(change, FIRST_DESK);
    });
  }
  const desk = options.desk ? await findDesk(ledger.db, options.desk) : await firstDesk(ledger.db);
  const bank = ledger.synthetic ? 'claimshield-demo' : 'claimshield-india';
  const memory = openMemory({ dataFolder: path, bank: env.CLAIMSHIELD_BANK ?? bank, mode, log, env });
  return {
    ...{ path, ledger, memory, keys },
    databaseUrl: env.DATABASE_URL,
    operator: operatorOf(desk?.id ?? FIRST_DESK.id),
    async close() {
      await memory.close();
      await signLastEntries();
      await ledger.close();
    },
  };
}

/** Runs a command's work on a data folder, and closes it whatever happens. */
export async function withDataFolder<Value>(options: DataFolderOptions, work: (folder: DataFolder) => Promise<Value>) {
  const folder = await openDataFolder(options);
  try {
    return await work(folder);
  } finally {
    await folder.close();
  }
}
