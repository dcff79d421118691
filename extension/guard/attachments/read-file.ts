import { base64Of } from '../../files/base64';
import { askWorker } from '../../messages/ask-worker';
import type { Content } from './attachment';

/** A message to the worker holds 64 MB at most, and base64 adds a third. */
const MAX_BYTES = 30_000_000;

/** Has the extension read a file, on this computer. */
export async function readFile(file: File, label: string): Promise<Content> {
  const { name, size } = file;
  if (size > MAX_BYTES) return { id: `${size}`, name, source: 'sent', state: 'oversized', kinds: [], facts: [] };
  return { ...(await askWorker('readAttachment', { name, label, base64: await base64Of(file) })), isEmpty: size === 0 };
}
