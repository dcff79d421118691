import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import type { Kysely } from 'kysely';
import { HEADS_FOLDER, writeHead } from '../audit/head-files';
import { makeDataFolder } from '../data-folder';
import { connect, type Db, LEDGER_FILE, using } from '../database/connect';
import { applyMigrations, migrationsOf, refuseNewer, tablesAfter } from '../database/migrate';
import { KEYS_FILE, loadKeys } from '../keys';
import type { Source } from './back-up';
import { type Batch, damaged, type Header, readBatches, readHeader } from './backup-file';

/** Everything is built in this folder first, and moved up only when it is whole. */
const STAGE = 'restoring';
const RECORDS = [KEYS_FILE, HEADS_FOLDER, LEDGER_FILE];

/** Brings a backup back into a new data folder, and into an empty PostgreSQL database if one is named. */
export async function restore(file: string, { path, databaseUrl }: Source): Promise<{ madeAt: string; rows: number }> {
  const header = await readHeader(file);
  refuseNewer(header.migrations, file);
  if (RECORDS.some((name) => existsSync(join(path, name)))) {
    throw new InputError(`${path} already holds a desk's data, and was left untouched. Name a new folder with --data.`);
  }
  // Read through once first, so that damage is named as such, and not by what a database makes of it.
  await checkRows(file, header);

  const created = await makeDataFolder(path);
  const stage = join(path, STAGE);
  try {
    await rm(stage, { recursive: true, force: true });
    await mkdir(stage, { mode: 0o700 });
    await writeFile(join(stage, KEYS_FILE), header.keys, { mode: 0o600, flush: true });
    const keys = await loadKeys(stage);
    if (header.auditHead) await writeHead({ path: stage, keys }, header.auditHead);
    const rows = await using(connect(stage, databaseUrl), (db) => fill(db, file, header));
    for (const name of RECORDS) if (existsSync(join(stage, name))) await rename(join(stage, name), join(path, name));
    return { madeAt: header.madeAt, rows };
  } catch (error) {
    if (created) await rm(path, { recursive: true, force: true });
    throw error;
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

async function checkRows(file: string, { migrations }: Header): Promise<void> {
  const tables = await tablesAfter(migrations);
  for await (const { table, rows } of readBatches(file)) {
    const columns = tables.get(table);
    if (!rows.every((row) => Object.keys(row).every((column) => columns?.includes(column)))) {
      throw damaged(file, 'it has a table or a column that its version never had');
    }
  }
}

/** One transaction: the tables as they were when the backup was made, their rows, and then any later migrations. */
async function fill(db: Db, file: string, { migrations }: Header): Promise<number> {
  if ((await migrationsOf(db)).length > 0) {
    throw new InputError(
      'The database at DATABASE_URL already holds a ledger, and was left untouched. Name a new one.',
    );
  }
  return db.transaction().execute(async (within) => {
    await applyMigrations(within, migrations);
    const anyTable = within as unknown as Kysely<Record<string, Batch['rows'][number]>>;
    let count = 0;
    for await (const { table, rows } of readBatches(file)) {
      await anyTable.insertInto(table).values(rows).execute();
      count += rows.length;
    }
    await applyMigrations(within);
    return count;
  });
}
