import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '@shared/input-error';
import type { Kysely } from 'kysely';
import type { DeskData } from '../../memory/stores';
import { writeHead } from '../../platform/audit/head-files';
import { verifyAudit } from '../../platform/audit/verify';
import {
  type BackupFile,
  type Batch,
  damaged,
  type Header,
  readBatches,
  readHeader,
} from '../../platform/backup/backup-file';
import type { Source } from '../../platform/backup/last-backup';
import { keysAtHand, RECOVERY_KEY_FILE, readRecoveryKey } from '../../platform/backup/recovery-key';
import { connect, type Db, LEDGER_FILE, using } from '../../platform/database/connect';
import { applyMigrations, migrationsOf, refuseNewer, tablesAfter } from '../../platform/database/migrate';
import { HEADS_FOLDER, makeDataFolder } from '../../platform/folder/data-folder';
import { type Entry, keepJournal, readJournal, recoveryFolder } from '../../platform/folder/journal';
import { KEYS_FILE, loadKeys } from '../../platform/folder/keys';
import { withDataFolder } from '../service/open-data-folder';
import { holdForAdmin } from './after-restore';
import { eraseAgain } from './erase-again';

/** Everything is built in this folder first, and moved up only when it is whole. */
const STAGE = 'restoring';
const PRIVATE = { mode: 0o600, flush: true };
const RECORDS = [KEYS_FILE, HEADS_FOLDER, LEDGER_FILE];

/** Brings a backup back into a new data folder, and into an empty PostgreSQL database if one is named. */
export async function restore(file: string, { path, databaseUrl }: Source, recoveryKeyFile?: string) {
  // By default a backup lies one folder below the data folder that it was made from.
  const above = dirname(dirname(resolve(file)));
  const backup = { file, keys: recoveryKeyFile ? [await readRecoveryKey(recoveryKeyFile)] : await keysAtHand(above) };
  const header = await readHeader(backup);
  refuseNewer(header.migrations, file);
  if (RECORDS.some((name) => existsSync(join(path, name)))) {
    throw new InputError(`${path} already holds a desk's data, and was left untouched. Name a new folder with --data.`);
  }
  // Read through once first, so that damage is named as such, and not by what a database makes of it.
  await checkRows(backup, header);

  const created = await makeDataFolder(path);
  const stage = join(path, STAGE);
  try {
    await rm(stage, { recursive: true, force: true });
    await mkdir(stage, { mode: 0o700 });
    await writeFile(join(stage, KEYS_FILE), header.keys, PRIVATE);
    if (header.recoveryKey) await writeFile(join(stage, RECOVERY_KEY_FILE), header.recoveryKey, PRIVATE);
    const keys = await loadKeys(stage);
    if (header.auditHead) await writeHead({ path: stage, keys }, header.auditHead);
    const rows = await using(connect(stage, databaseUrl), (db) => fill(db, backup, header));
    const journals = [recoveryFolder(), above, header.from ?? above];
    const restored = await withDataFolder({ data: stage, env: { DATABASE_URL: databaseUrl } }, (folder) =>
      catchUp(folder, { madeAt: header.madeAt, rows }, journals),
    );
    // The keys go last: without them a folder that is half moved does not start.
    const names = (await readdir(stage)).filter((name) => name !== KEYS_FILE);
    for (const name of [...names, KEYS_FILE]) await rename(join(stage, name), join(path, name));
    return restored;
  } catch (error) {
    if (created) await rm(path, { recursive: true, force: true });
    throw error;
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

/** Does to the ledger, before anyone can use it, what has happened since the backup and must not be undone. */
async function catchUp(folder: DeskData, backup: { madeAt: string; rows: number }, journals: string[]) {
  const { ledger, operator } = folder;
  const { madeAt } = backup;
  const found = await readJournal(journals, ledger.id);
  const journal: Entry[] = found ?? [{ kind: 'gap', id: ledger.id, at: ledger.now().toISOString() }];
  const erasuresKnown = found !== null && !journal.some(({ kind, at }) => kind === 'gap' && at > madeAt);
  await keepJournal(folder, journal);
  await ledger.write(operator, (change) => change.audit('audit.restore', ledger.id, { ...backup, erasuresKnown }));
  const facts = { madeAt, erasuresKnown, erasedAgain: await eraseAgain(folder, journal) };
  const admins = await ledger.write(operator, (change) => holdForAdmin(change, facts, journal));
  return { ...backup, ...facts, admins, audit: await verifyAudit(folder) };
}

async function checkRows(backup: BackupFile, { migrations }: Header): Promise<void> {
  const tables = await tablesAfter(migrations);
  for await (const { table, rows } of readBatches(backup)) {
    const columns = tables.get(table);
    if (!rows.every((row) => Object.keys(row).every((column) => columns?.includes(column)))) {
      throw damaged(backup.file, 'it has a table or a column that its version never had');
    }
  }
}

/** One transaction: the tables as they were when the backup was made, their rows, and then any later migrations. */
async function fill(db: Db, backup: BackupFile, { migrations }: Header): Promise<number> {
  if ((await migrationsOf(db)).length > 0) {
    throw new InputError(
      'The database at DATABASE_URL already holds a ledger, and was left untouched. Name a new one.',
    );
  }
  return db.transaction().execute(async (within) => {
    await applyMigrations(within, migrations);
    const anyTable = within as unknown as Kysely<Record<string, Batch['rows'][number]>>;
    let count = 0;
    for await (const { table, rows } of readBatches(backup)) {
      await anyTable.insertInto(table).values(rows).execute();
      count += rows.length;
    }
    await applyMigrations(within);
    return count;
  });
}
