import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import type { Db } from '../database/connect';

/** Outside every data folder, so that what a restore needs survives the loss of one. */
export const recoveryFolder = (): string =>
  process.env.CLAIMSHIELD_RECOVERY || join(homedir(), '.claimshield', 'recovery');

/**
 * Something that a restore must not undo, and so is noted outside the ledger. `id` is an erasure's keyed hash, or a
 * person's id. A `gap` says that this computer does not know what happened before that moment.
 */
export interface Entry {
  kind: 'erased' | 'no-longer-admin' | 'gap';
  id: string;
  at: string;
}

export interface Journalled {
  path: string;
  ledger: { id: string; db: Db };
}

const fileIn = (folder: string, ledgerId: string) => join(folder, `${encodeURIComponent(ledgerId)}.journal`);
const linesIn = async (file: string) => (await readFile(file, 'utf8').catch(() => null))?.split('\n');

/** Everything that these folders have noted about a ledger, or `null` if none of them knows it. */
export async function readJournal(folders: string[], ledgerId: string): Promise<Entry[] | null> {
  const found = await Promise.all(folders.map((folder) => linesIn(fileIn(folder, ledgerId))));
  if (!found.some(Boolean)) return null;
  return [...new Set(found.flatMap((lines) => lines ?? []))].flatMap((line) => {
    const [kind, id, at] = line.split(' ');
    return id && at?.endsWith('Z') ? ({ kind, id, at } as Entry) : [];
  });
}

async function addTo(folder: string, ledgerId: string, entries: Entry[]): Promise<void> {
  const file = fileIn(folder, ledgerId);
  const known = new Set(await linesIn(file));
  const fresh = entries.map(({ kind, id, at }) => `${kind} ${id} ${at}`).filter((line) => !known.has(line));
  if (known.size > 0 && fresh.length === 0) return;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // The break comes first, so that a line which a power cut tore cannot spoil the next.
  await appendFile(file, fresh.map((line) => `\n${line}`).join(''), { mode: 0o600, flush: true });
}

/**
 * Notes the ledger's erasures, and any other entries, in the data folder and in the recovery folder. A copy that cannot
 * be written now catches up at the next call, which a running service makes every minute. Resolves to the failure, if
 * any, as it must be told but must not stop a backup, a restore or an erasure.
 */
export async function keepJournal({ path, ledger }: Journalled, more: Entry[] = []): Promise<InputError | null> {
  const folders = [path, recoveryFolder()];
  const erasures = await ledger.db.selectFrom('erasures').select(['mark', 'at']).execute();
  const entries: Entry[] = [
    ...((await readJournal(folders, ledger.id)) ?? []),
    ...erasures.map(({ mark, at }): Entry => ({ kind: 'erased', id: mark, at })),
    ...more,
  ];
  let failure: InputError | null = null;
  for (const folder of folders)
    await addTo(folder, ledger.id, entries).catch(({ code }: NodeJS.ErrnoException) => {
      failure = new InputError(
        `The journal in ${folder} cannot be written (${code}), so a restore could bring back erased patients and removed admins.`,
      );
    });
  return failure;
}
