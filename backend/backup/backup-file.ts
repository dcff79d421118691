import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '@shared/input-error';
import * as z from 'zod';

/** A backup is gzipped JSON Lines: a header, batches of rows, and an end that counts them. */
export const FORMAT = { format: 'claimshield-backup', version: 1 } as const;

const anyVersion = z.object({ format: z.literal(FORMAT.format), version: z.int() });

const header = anyVersion.extend({
  madeAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** The text of keys.json. */
  keys: z.string(),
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

const notABackup = (file: string) => new InputError(`${file} is not a ClaimShield backup, or its start is damaged.`);

async function* valuesIn(file: string): AsyncGenerator<unknown> {
  const input = pipeline(createReadStream(file), createGunzip(), () => {});
  let count = 0;
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      yield JSON.parse(line);
      count++;
    }
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall)
      throw new InputError(code === 'ENOENT' ? `${file} does not exist.` : `${file} cannot be read (${code}).`);
    throw count === 0 ? notABackup(file) : damaged(file, 'it was cut short or altered');
  } finally {
    input.destroy();
  }
}

export async function readHeader(file: string): Promise<Header> {
  for await (const value of valuesIn(file)) {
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
export async function* readBatches(file: string): AsyncGenerator<Batch> {
  let rows = 0;
  let last: unknown;
  let isHeader = true;
  for await (last of valuesIn(file)) {
    const { data } = batch.safeParse(last);
    if (!data && !isHeader && !end.safeParse(last).success) throw damaged(file, 'a line cannot be read');
    isHeader = false;
    rows += data?.rows.length ?? 0;
    if (data) yield data;
  }
  if (end.safeParse(last).data?.rowsInAll !== rows) throw damaged(file, 'rows are missing');
}
