import { resolve } from 'node:path';
import { reworkMigrated } from '../../desk/cases/rework-cases';
import { loadPayers } from '../../desk/payers/known-payers';
import { type MemoryOptions, openMemory } from '../../memory/memory';
import type { DeskData } from '../../memory/stores';
import { type AuditedFolder, keepHeadSigned } from '../../platform/audit/signed-head';
import type { Actor } from '../../platform/database/change';
import { type Clock, Ledger } from '../../platform/database/ledger';
import { noted } from '../../platform/database/upkeep';
import { makeDataFolder, refuseHalfADesk } from '../../platform/folder/data-folder';
import { bindKeys, loadKeys } from '../../platform/folder/keys';
import { addDesk, findDesk, firstDesk } from '../../platform/people/desks';
import { REACTIONS } from './reactions';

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

/** Opens a data folder, and creates it, with one desk and no history, when it is missing. */
export async function openDataFolder(options: DataFolderOptions): Promise<DeskData> {
  const { synthetic, now, env = process.env } = options;
  const path = resolve(options.data);
  await refuseHalfADesk(path, env.DATABASE_URL);
  await makeDataFolder(path);
  const keys = await loadKeys(path);
  const ledger = await Ledger.open({
    dataFolder: path,
    databaseUrl: env.DATABASE_URL,
    synthetic,
    now,
    reactions: REACTIONS,
  });
  try {
    await bindKeys(ledger.db, keys, path);
    return await openAround({ path, keys, ledger }, options);
  } catch (error) {
    await ledger.close();
    throw error;
  }
}

async function openAround({ path, keys, ledger }: AuditedFolder, options: DataFolderOptions): Promise<DeskData> {
  const { log, env = process.env, memory: mode = 'off' } = options;
  const signLastEntries = await keepHeadSigned({ path, keys, ledger });
  if (!(await firstDesk(ledger.db))) {
    await ledger.write(operatorOf(FIRST_DESK.id), async (change) => {
      if (!(await firstDesk(change.db))) await addDesk(change, FIRST_DESK);
    });
  }
  await loadPayers(ledger.db);
  if (await noted(ledger.db, 'hasMigratedCases')) await ledger.write(operatorOf(FIRST_DESK.id), reworkMigrated);
  const desk = options.desk ? await findDesk(ledger.db, options.desk) : await firstDesk(ledger.db);
  const bank = ledger.synthetic ? 'claimshield-demo' : 'claimshield-india';
  const memory = openMemory({ dataFolder: path, bank: env.CLAIMSHIELD_BANK ?? bank, mode, log, env });
  return {
    path,
    ledger,
    memory,
    keys,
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
export async function withDataFolder<Value>(options: DataFolderOptions, work: (folder: DeskData) => Promise<Value>) {
  const folder = await openDataFolder(options);
  try {
    return await work(folder);
  } finally {
    await folder.close();
  }
}
