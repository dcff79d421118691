import { mkdir, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { MAX_FILE_BYTES } from '@shared/documents/files/limits';
import { type Fitted, fitPages } from '@shared/documents/packing/fit-pages';
import { formatSize, MEGABYTE } from '@shared/documents/packing/format-size';
import { groupByKind } from '@shared/documents/packing/group-pages';
import { type LoosePage, type OpenPapers, openPapers } from '@shared/documents/packing/open-papers';
import { strangerOn } from '@shared/documents/packing/stranger';
import { InputError } from '@shared/input-error';
import { counted } from '@shared/text/counted';
import { namesOfKinds } from '@shared/vocabulary/document-kinds';
import { explained } from '../../platform/database/storage-fault';
import { readInput } from '../../platform/read-input';
import { nodeEngines } from '../reading/node-engines';
import { eachFile } from '../terminal/each-file';
import { type Options, print } from '../terminal/options';

function unwritable(to: string, error: NodeJS.ErrnoException): InputError {
  const isFile = error.code === 'ENOTDIR' || (error.code === 'EEXIST' && error.syscall === 'mkdir');
  return new InputError(`${to}: ${isFile ? 'this is a file, and --to needs a folder.' : explained(error).message}`);
}

/** Checked before the slow reading. Among other files, an earlier patient's papers would pass for this one's. */
async function refuseUsedFolder(to: string, files: string[]): Promise<void> {
  const names = await readdir(to).catch((error) =>
    error.code === 'ENOENT' ? [] : Promise.reject(unwritable(to, error)),
  );
  if (names.length === 0) return;
  const folder = await realpath(to);
  await eachFile(files, async (file) => {
    const original = await realpath(file).catch(() => null);
    if (!original || dirname(original) !== folder) return;
    throw new InputError(`${to}: the original ${basename(file)} is in this folder. Give --to a new folder.`);
  });
  const earlier = names.find((name) => name.toLowerCase().endsWith('.pdf'));
  if (earlier) throw new InputError(`${to} already holds ${earlier}, which was left as it is. Give --to a new folder.`);
}

async function open(path: string): Promise<OpenPapers> {
  const bytes = await readInput(path, MAX_FILE_BYTES);
  return openPapers({ name: basename(path), bytes }, nodeEngines).catch((error) => {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  });
}

/** All or nothing: half a packet would pass for the whole. */
async function save(to: string, packed: Fitted[]): Promise<void> {
  const written: string[] = [];
  try {
    await mkdir(to, { recursive: true });
    for (const { name, bytes } of packed) {
      await writeFile(join(to, name), '', { flag: 'wx' });
      written.push(join(to, name));
      await writeFile(join(to, name), bytes);
    }
  } catch (error) {
    await Promise.all(written.map((path) => rm(path)));
    throw unwritable(to, error as NodeJS.ErrnoException);
  }
}

const placeOf = ({ file, number }: LoosePage) => ({ file: file.name, page: number });

function report(options: Options, { name, bytes, pages }: Fitted, all: LoosePage[]): void {
  const kinds = [...new Set(pages.flatMap(({ kinds }) => kinds))];
  const unsure = pages.filter(({ guessed, kinds }) => guessed || kinds.length === 0).map(placeOf);
  const strangers = pages.filter((page) => strangerOn(page, all));
  const line = { file: name, kinds, pages: pages.length, bytes: bytes.length, from: pages.map(placeOf), unsure };
  print(options, { ...line, otherPatient: strangers.map(placeOf) }, () => {
    const what = namesOfKinds(kinds) || 'could not tell what this is';
    const checks = unsure.map(({ file, page }) => `\n  Check page ${page} of ${file}: it did not show what it is.`);
    for (const page of strangers)
      checks.push(`\n  Check page ${page.number} of ${page.file.name}: it ${strangerOn(page, all)}.`);
    return `${name}: ${what}; ${counted(pages.length, 'page')}, ${formatSize(bytes.length)}${checks.join('')}`;
  });
}

export async function pack(files: string[], options: Options & { to: string; maxMb?: number }): Promise<void> {
  const { to, maxMb } = options;
  if (!to) throw new InputError('--to is empty. Give it a folder.');
  const maxBytes = maxMb === undefined ? null : Math.floor(maxMb * MEGABYTE);
  await refuseUsedFolder(to, files);
  const opened: OpenPapers[] = [];
  try {
    await eachFile([...new Set(files)], async (file) => void opened.push(await open(file)));
    const packed: Fitted[] = [];
    const all = opened.flatMap(({ pages }) => pages);
    for (const { name, pages } of groupByKind(all)) {
      packed.push(...(await fitPages(name, pages, { maxBytes, type: 'pdf', inParts: true }, nodeEngines)));
    }
    await save(to, packed);
    for (const file of packed) report(options, file, all);
  } finally {
    for (const { close } of opened) await close();
  }
}
