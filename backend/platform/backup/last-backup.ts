import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isLoopback } from '@shared/api/address';
import type { Backup } from '@shared/api/backups';

const LAST_BACKUP_FILE = 'last-backup.json';

/** Where a desk's records are: a data folder, and PostgreSQL if the ledger is there. */
export interface Source {
  path: string;
  databaseUrl?: string;
}

/** A PostgreSQL on this computer is taken to share the data folder's disk. Two partitions of one disk look like two. */
export async function isOnLedgersDisk(file: string, { path, databaseUrl }: Source): Promise<boolean> {
  const host = databaseUrl && URL.parse(databaseUrl)?.hostname;
  return (!host || isLoopback(host)) && (await stat(file)).dev === (await stat(path)).dev;
}

/** A backup away from a full disk is still a backup, so this may fail. */
export const noteBackup = (dataFolder: string, backup: Backup): Promise<void> =>
  writeFile(join(dataFolder, LAST_BACKUP_FILE), JSON.stringify(backup), { mode: 0o600 }).catch(() => {});

/** The last backup that was made from this data folder. */
export const lastBackup = (dataFolder: string): Promise<Backup | null> =>
  readFile(join(dataFolder, LAST_BACKUP_FILE), 'utf8')
    .then((text) => ({ onSameDisk: false, ...JSON.parse(text) }))
    .catch(() => null);
