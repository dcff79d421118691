import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { backUp } from '../../backup/back-up';
import { backupName } from '../../backup/schedule';
import { type Options, print } from '../options';

const isFolder = (to: string) => /[\\/]$/.test(to) || statSync(to, { throwIfNoEntry: false })?.isDirectory();

export async function backup(to: string, options: Options): Promise<void> {
  const source = { path: resolve(options.data), databaseUrl: process.env.DATABASE_URL };
  print(
    options,
    await backUp(source, isFolder(to) ? join(to, backupName(new Date())) : to),
    ({ file, rows }) => `Backed up ${rows} records to ${file}. It holds patients' names and the desk's keys: guard it.`,
  );
}
