import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { backUp } from '../../../platform/backup/back-up';
import { RECOVERY_KEY_FILE } from '../../../platform/backup/recovery-key';
import { backupName } from '../../../platform/backup/schedule';
import { type Options, print } from '../../terminal/options';

const isFolder = (to: string) => /[\\/]$/.test(to) || statSync(to, { throwIfNoEntry: false })?.isDirectory();

export async function backup(to: string, options: Options): Promise<void> {
  const source = { path: resolve(options.data), databaseUrl: process.env.DATABASE_URL };
  print(
    options,
    await backUp(source, isFolder(to) ? join(to, backupName(new Date())) : to),
    ({ file, rows }) =>
      `Backed up ${rows} records to ${file}. It is encrypted: on another computer it opens only with ${join(source.path, RECOVERY_KEY_FILE)}, so keep a copy of that apart from it.`,
  );
}
