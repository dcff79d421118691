import { base64Of } from '../../files/base64';
import { askWorker } from '../../messages/ask-worker';
import type { Content } from './attachment';

/** A message to the worker holds 64 MB at most, and base64 adds a third. A larger file counts by its label alone. */
const MAX_BYTES = 30_000_000;

/** Has the extension read a file, on this computer. */
export async function readFile(file: File, label: string): Promise<Content> {
  if (file.size > MAX_BYTES) throw new RangeError(`${file.name} is too large to read.`);
  const found = await askWorker('readAttachment', { name: file.name, label, base64: await base64Of(file) });
  return { ...found, labelled: label !== '' };
}
