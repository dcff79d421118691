import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { InputError } from '@shared/input-error';
import { readHead } from '../audit/head-files';
import { connect, type Db, LEDGER_FILE, using } from '../database/connect';
import { migrationsOf, refuseNewer, tablesAfter } from '../database/migrate';
import { KEYS_FILE, loadKeys, refuseOtherKeys } from '../keys';
import { FORMAT, type Header, readHeader } from './backup-file';
import { inSnapshot, rowsOf } from './snapshot';

/** Where a desk's records are: a data folder, and PostgreSQL if the ledger is there. */
export interface Source {
  path: string;
  databaseUrl?: string;
}

export interface Backup {
  file: string;
  madeAt: string;
  rows: number;
  bytes: number;
}

/** In the data folder, for `doctor`. */
export const LAST_BACKUP_FILE = 'last-backup.json';
export const DRAFT_ENDING = '.unfinished';

const noLedger = (path: string) => new InputError(`${path} holds no ledger to back up. Name the desk's with --data.`);

/** Opens a connection of its own and changes nothing in the ledger, so a running service is not held up. */
export async function backUp({ path, databaseUrl }: Source, to: string, now = new Date()): Promise<Backup> {
  const needed = databaseUrl ? [KEYS_FILE] : [KEYS_FILE, LEDGER_FILE];
  if (!needed.every((name) => existsSync(join(path, name)))) throw noLedger(path);
  const file = resolve(to);
  await makeWayFor(file);

  const keys = await loadKeys(path);
  // Read before the snapshot, so that the log in the backup reaches its head.
  const head = await readHead({ path, keys });
  const madeAt = now.toISOString();
  const tally = { rowsInAll: 0 };
  const draft = `${file}.${randomUUID()}${DRAFT_ENDING}`;

  async function write(snapshot: Db) {
    const migrations = await migrationsOf(snapshot);
    if (migrations.length === 0) throw noLedger(path);
    refuseNewer(migrations);
    await refuseOtherKeys(snapshot, keys, path);
    const header: Header = {
      ...{ ...FORMAT, madeAt, migrations },
      keys: await readFile(join(path, KEYS_FILE), 'utf8'),
      auditHead: typeof head === 'string' ? null : head,
    };
    const output = createWriteStream(draft, { mode: 0o600, flush: true });
    await pipeline(linesOf(snapshot, header, tally), createGzip(), output);
  }

  try {
    await using(connect(path, databaseUrl), (db) => inSnapshot(db, write));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  const backup = { file, madeAt, rows: tally.rowsInAll, bytes: (await stat(file)).size };
  // A backup away from a full disk is still a backup.
  await writeFile(join(path, LAST_BACKUP_FILE), JSON.stringify(backup), { mode: 0o600 }).catch(() => {});
  return backup;
}

async function makeWayFor(file: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 }).catch(({ code }) => {
    throw new InputError(`A backup cannot be written in ${dirname(file)} (${code}). Choose another place.`);
  });
  if (!existsSync(file) || (await stat(file)).size === 0) return;
  await readHeader(file).catch(() => {
    throw new InputError(`${file} exists and is not a backup, so it was left alone. Choose another name.`);
  });
}

/** Some readers of lines, newer Nodes among them, also break at Unicode's own separators. */
const line = (value: object) =>
  `${JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;

async function* linesOf(snapshot: Db, header: Header, tally: { rowsInAll: number }): AsyncGenerator<string> {
  yield line(header);
  for (const table of (await tablesAfter(header.migrations)).keys()) {
    for await (const rows of rowsOf(snapshot, table)) {
      tally.rowsInAll += rows.length;
      yield line({ table, rows });
    }
  }
  yield line(tally);
}
