import { askWorker } from '../messages/ask-worker';
import type { Content } from './attachment';

/** A message to the worker holds 64 MB at most, and base64 adds a third. A larger file counts by its label alone. */
const MAX_BYTES = 30_000_000;

const base64Of = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',').at(-1) ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** Has the extension read a file, on this computer. */
export async function readFile(file: File, label: string): Promise<Content> {
  if (file.size > MAX_BYTES) throw new RangeError(`${file.name} is too large to read.`);
  const found = await askWorker('readAttachment', { name: file.name, label, base64: await base64Of(file) });
  return { ...found, labelled: label !== '' };
}
