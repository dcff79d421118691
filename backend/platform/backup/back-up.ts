import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Backup } from '@shared/api/backups';
import { InputError } from '@shared/input-error';
import { readHead } from '../audit/head-files';
import { connect, type Db, using } from '../database/connect';
import { migrationsOf, refuseNewer, tablesAfter } from '../database/migrate';
import { refuseNoLedger } from '../folder/data-folder';
import { keepJournal } from '../folder/journal';
import { KEYS_FILE, loadKeys, refuseOtherKeys } from '../folder/keys';
import { FORMAT, type Header, readHeader } from './backup-file';
import { encryptingTo } from './encryption';
import { isOnLedgersDisk, noteBackup, type Source } from './last-backup';
import { keepCopy, keyFileOf, keysAtHand, recoveryKeyOf } from './recovery-key';
import { inSnapshot, rowsOf } from './snapshot';

export const DRAFT_ENDING = '.unfinished';

/** Opens a connection of its own and changes nothing in the ledger, so a running service is not held up. */
export async function backUp(source: Source, to: string, now = new Date()): Promise<Backup> {
  const { path, databaseUrl } = source;
  await refuseNoLedger(path, databaseUrl);
  const file = resolve(to);
  await makeWayFor(file, path);

  const keys = await loadKeys(path);
  const recoveryKey = await recoveryKeyOf(path);
  // Without the copy, a restore asks for the key, and `doctor` says so.
  await keepCopy(recoveryKey).catch(() => {});
  // Read before the snapshot, so that the log in the backup reaches its head.
  const head = await readHead({ path, keys });
  const madeAt = now.toISOString();
  const tally = { rowsInAll: 0 };
  const draft = `${file}.${randomUUID()}${DRAFT_ENDING}`;

  async function write(snapshot: Db) {
    const migrations = await migrationsOf(snapshot);
    refuseNewer(migrations);
    await refuseOtherKeys(snapshot, keys, path);
    if (migrations.includes('011-privacy')) {
      const { id } = await snapshot.selectFrom('ledger_head').select('id').executeTakeFirstOrThrow();
      await keepJournal({ path, ledger: { id, db: snapshot } });
    }
    const header: Header = {
      ...FORMAT,
      madeAt,
      migrations,
      from: path,
      recoveryKey: keyFileOf(recoveryKey),
      keys: await readFile(join(path, KEYS_FILE), 'utf8'),
      auditHead: typeof head === 'string' ? null : head,
    };
    const output = createWriteStream(draft, { mode: 0o600, flush: true });
    await pipeline(linesOf(snapshot, header, tally), createGzip(), encryptingTo(recoveryKey), output);
  }

  try {
    await using(connect(path, databaseUrl), (db) => inSnapshot(db, write));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  const { size: bytes } = await stat(file);
  const backup = { file, madeAt, rows: tally.rowsInAll, bytes, onSameDisk: await isOnLedgersDisk(file, source) };
  await noteBackup(path, backup);
  return backup;
}

async function makeWayFor(file: string, dataFolder: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 }).catch(({ code }) => {
    throw new InputError(`A backup cannot be written in ${dirname(file)} (${code}). Choose another place.`);
  });
  if (!existsSync(file) || (await stat(file)).size === 0) return;
  await readHeader({ file, keys: await keysAtHand(dataFolder) }).catch(() => {
    throw new InputError(
      `${file} exists and is not a backup that this computer can open, so it was left alone. Choose another name.`,
    );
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
