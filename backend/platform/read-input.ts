import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '@shared/input-error';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';

const MEGABYTE = 1024 * 1024;
export const MAX_INPUT_BYTES = 50 * MEGABYTE;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'you have no permission to read it',
  EPERM: 'you have no permission to read it',
  EBUSY: 'another program has it open; close it there and try again',
};

/** The bytes of a file that a person named. Every failure is an `InputError` that names the file and the cause. */
export async function readInput(path: string, maxBytes = MAX_INPUT_BYTES): Promise<Buffer> {
  try {
    if ((await stat(path)).size > maxBytes) throw tooLarge(path, maxBytes);
    return await readStream(createReadStream(path), path, maxBytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`${path}: ${CAUSES[code] ?? message}.`);
  }
}

/** A pipe has no size to ask for, so the limit is held while reading. */
export const readStream = (stream: AsyncIterable<Buffer>, name: string, maxBytes = MAX_INPUT_BYTES) =>
  readAtMost(stream, maxBytes, () => tooLarge(name, maxBytes));

export const readAtMost = (
  stream: AsyncIterable<Uint8Array>,
  maxBytes: number,
  refusal: () => Error,
): Promise<Buffer> =>
  getStreamAsBuffer(stream, { maxBuffer: maxBytes }).catch((error) => {
    throw error instanceof MaxBufferError ? refusal() : error;
  });

function tooLarge(name: string, maxBytes: number): InputError {
  // A limit is a round number of megabytes, binary for documents and decimal for tables.
  const megabytes = maxBytes / (maxBytes % MEGABYTE === 0 ? MEGABYTE : 1_000_000);
  const limit = megabytes < 1 ? `${maxBytes} bytes` : `${megabytes} MB`;
  return new InputError(`${name}: it is larger than the limit of ${limit}. Split it into smaller files.`);
}
