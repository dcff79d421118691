import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '@shared/input-error';
import { type AuditedFolder, keepHeadSigned } from './audit/signed-head';
import type { Actor } from './database/change';
import { type Clock, Ledger } from './database/ledger';
import { bindKeys, type Keys, loadKeys } from './keys';
import { type Memory, type MemoryOptions, openMemory } from './memory/memory';
import { addDesk, findDesk, firstDesk } from './people/desks';

/** Everything that one data folder holds, open. */
export interface DataFolder {
  path: string;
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

/** Opens a data folder, and creates it, with one desk and no history, when it is missing. */
export async function openDataFolder(options: DataFolderOptions): Promise<DataFolder> {
  const { synthetic, now, env = process.env } = options;
  const path = resolve(options.data);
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
