import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createGunzip, type Gunzip } from 'node:zlib';
import { InputError } from '@shared/input-error';
import * as z from 'zod';
import { AGE_START, decryptingWith, NoKeyFits } from './encryption';
import type { RecoveryKey } from './recovery-key';

/** A backup is gzipped JSON Lines: a header, batches of rows, and an end that counts them. From version 2, age encrypts it. */
export const FORMAT = { format: 'claimshield-backup', version: 2 } as const;

/** A backup, and the keys to try on it. */
export interface BackupFile {
  file: string;
  keys: RecoveryKey[];
}

const anyVersion = z.object({ format: z.literal(FORMAT.format), version: z.int() });

const header = anyVersion.extend({
  madeAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** The text of keys.json. */
  keys: z.string(),
  /** The text of recovery-key.txt, and the data folder that was backed up. Neither is in version 1. */
  recoveryKey: z.string().optional(),
  from: z.string().optional(),
  auditHead: z.object({ ledgerId: z.string(), seq: z.int().min(0), hash: z.string() }).nullable(),
});
export type Header = z.infer<typeof header>;

const batch = z.object({
  table: z.string(),
  rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))).min(1),
});
export type Batch = z.infer<typeof batch>;

const end = z.object({ rowsInAll: z.int() });

export const damaged = (file: string, how: string): InputError =>
  new InputError(`${file} is damaged: ${how}. Nothing was restored. Use another copy, or an earlier backup.`);

const notABackup = (file: string) => new InputError(`${file} is not a ClaimShield backup, or it is damaged.`);

const locked = (file: string) =>
  new InputError(
    `${file} is encrypted, and no key at hand opens it. Name the recovery key that its admin saved, with --recovery-key FILE.`,
  );

async function unpacked({ file, keys }: BackupFile) {
  const isEncrypted = (await text(createReadStream(file, { end: AGE_START.length - 1 }))) === AGE_START;
  // A failure reaches whoever reads the last stream.
  return isEncrypted
    ? pipeline(createReadStream(file), decryptingWith(keys), createGunzip(), () => {})
    : pipeline(createReadStream(file), createGunzip(), () => {});
}

async function* valuesIn(backup: BackupFile): AsyncGenerator<unknown> {
  const { file } = backup;
  let input: Gunzip | undefined;
  let count = 0;
  try {
    input = await unpacked(backup);
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      yield JSON.parse(line);
      count++;
    }
  } catch (error) {
    if (error instanceof NoKeyFits) throw locked(file);
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall)
      throw new InputError(code === 'ENOENT' ? `${file} does not exist.` : `${file} cannot be read (${code}).`);
    throw count === 0 ? notABackup(file) : damaged(file, 'it was cut short or altered');
  } finally {
    input?.destroy();
  }
}

export async function readHeader(backup: BackupFile): Promise<Header> {
  const { file } = backup;
  for await (const value of valuesIn(backup)) {
    if ((anyVersion.safeParse(value).data?.version ?? 0) > FORMAT.version) {
      throw new InputError(`${file} was written by a newer ClaimShield, and was left untouched. Update ClaimShield.`);
    }
    const { data } = header.safeParse(value);
    if (data) return data;
    break;
  }
  throw notABackup(file);
}

/** Damage may show only after the last batch, at gzip's checksum, so nothing read is to be trusted until the end. */
export async function* readBatches(backup: BackupFile): AsyncGenerator<Batch> {
  const { file } = backup;
  let rows = 0;
  let last: unknown;
  let isHeader = true;
  for await (last of valuesIn(backup)) {
    const { data } = batch.safeParse(last);
    if (!data && !isHeader && !end.safeParse(last).success) throw damaged(file, 'a line cannot be read');
    isHeader = false;
    rows += data?.rows.length ?? 0;
    if (data) yield data;
  }
  if (end.safeParse(last).data?.rowsInAll !== rows) throw damaged(file, 'rows are missing');
}
