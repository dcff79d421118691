import { constants, existsSync, statSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { MS_PER_DAY } from '@shared/text/dates';
import { sql } from 'kysely';
import { verifyAudit } from '../../platform/audit/verify';
import { lastBackup } from '../../platform/backup/last-backup';
import { keptCopyOf, RECOVERY_KEY_FILE, readRecoveryKey } from '../../platform/backup/recovery-key';
import { connect, type Db, isPostgres, LEDGER_FILE, using } from '../../platform/database/connect';
import { Ledger } from '../../platform/database/ledger';
import { MIGRATION_NAMES, migrationsOf, refuseNewer } from '../../platform/database/migrate';
import { freeBytes, LEAST_FREE_BYTES } from '../../platform/database/storage-fault';
import { refuseHalfADesk } from '../../platform/folder/data-folder';
import { KEYS_FILE, loadKeys, refuseMissingKeys, refuseOtherKeys } from '../../platform/folder/keys';
import { type Check, type Finding, fault, type Installation, ok, warning } from './finding';

/** What Hindsight needs to install. */
const AMPLE_BYTES = 2_000_000_000;
const GROUP_AND_OTHERS = 0o077;
const STALE_BACKUP_DAYS = 2;
const RESTORE = 'Keep this data folder as it is, and restore the latest backup into a new one.';
const BACK_UP = 'Start the service, which makes one at once, and look for "backup failed" in its log.';

export const checkDataFolder: Check = async ({ path }) => {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return warning(`${path} does not exist.`, "Name the desk's folder with --data, or let `serve` make it.");
  if (!found.isDirectory()) return fault(`${path} is not a folder.`, "Name the desk's folder with --data.");
  await access(path, constants.R_OK | constants.W_OK);
  const free = await freeBytes(path);
  const detail = `${path} has ${Math.floor(free / 1_000_000)} MB free.`;
  if (free >= AMPLE_BYTES) return ok(detail);
  return (free < LEAST_FREE_BYTES ? fault : warning)(detail, 'Free some space on its disk: 2 GB is ample.');
};

export const checkKeys: Check = async ({ path }) => {
  const [keys, ledger] = [join(path, KEYS_FILE), join(path, LEDGER_FILE)];
  if (existsSync(ledger)) refuseMissingKeys(path);
  if (!existsSync(keys)) return null;
  await loadKeys(path);
  const isOpen = (file: string) => (statSync(file, { throwIfNoEntry: false })?.mode ?? 0) & GROUP_AND_OTHERS;
  // Windows has no such modes.
  const open = process.platform === 'win32' ? [] : [keys, ledger].filter(isOpen);
  return open.length > 0
    ? fault(`Other accounts can read ${open.join(' and ')}.`, 'Set the mode to 600 with chmod.')
    : ok('Present, and readable by their owner alone.');
};

async function firstDamage(db: Db): Promise<string | undefined> {
  if (isPostgres(db)) return undefined;
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  return rows.find((row) => row.quick_check !== 'ok')?.quick_check;
}

async function checkAudit({ path, env }: Installation, kind: string): Promise<Finding> {
  const ledger = await Ledger.open({ dataFolder: path, databaseUrl: env.DATABASE_URL });
  try {
    const keys = await loadKeys(path);
    await refuseOtherKeys(ledger.db, keys, path);
    const { entries, fault: cause } = await verifyAudit({ path, keys, ledger });
    return cause
      ? fault(cause, 'Find out why. Then restore a backup, or, for a lost head, run `claimshield audit reseal`.')
      : ok(`On ${kind}. Its audit log is whole: ${entries} entries.`);
  } finally {
    await ledger.close();
  }
}

export const checkLedger: Check = async (installation) => {
  const { path, env } = installation;
  await refuseHalfADesk(path, env.DATABASE_URL);
  if (!env.DATABASE_URL && !existsSync(join(path, LEDGER_FILE))) return null;
  const kind = env.DATABASE_URL ? 'PostgreSQL' : 'SQLite';
  const [migrations, damage] = await using(connect(path, env.DATABASE_URL), (db) =>
    Promise.all([migrationsOf(db), firstDamage(db)]),
  );
  if (damage) return fault('The ledger is damaged.', RESTORE);
  refuseNewer(migrations);
  if (migrations.length === 0) return warning(`${kind} holds no ledger yet.`, 'Run `serve`, or `restore` a backup.');
  if (migrations.length < MIGRATION_NAMES.length) {
    return warning('The ledger is of an earlier version.', 'Back it up. The next `serve` brings it up to date.');
  }
  return checkAudit(installation, kind);
};

export const checkBackup: Check = async ({ path }) => {
  if (!existsSync(join(path, KEYS_FILE))) return null;
  const last = await lastBackup(path);
  if (!last) return warning('None has been made from this data folder.', BACK_UP);
  const detail = `The last was made at ${last.madeAt}, in ${last.file}.`;
  if (Date.now() - Date.parse(last.madeAt) > STALE_BACKUP_DAYS * MS_PER_DAY) return warning(detail, BACK_UP);
  const keyFile = join(path, RECOVERY_KEY_FILE);
  if (existsSync(keyFile) && !existsSync(keptCopyOf(await readRecoveryKey(keyFile)))) {
    return warning(
      `${detail} Its key, and the list of erasures, would be lost with the data folder.`,
      'Set CLAIMSHIELD_RECOVERY to a lasting folder that the service can write.',
    );
  }
  if (!last.onSameDisk) return ok(detail);
  return warning(`${detail} That is the ledger's own disk.`, 'Serve with --backup-to FOLDER, on another disk.');
};
