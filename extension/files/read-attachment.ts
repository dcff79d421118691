import type { Enclosure } from '@shared/documents/enclosure';
import type { Attachment } from './attachment';
import { readFile } from './read-file';

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Needs a document, for pdf.js and OCR to start their workers in. */
export async function readAttachment({ name, label, base64 }: Attachment): Promise<Enclosure> {
  return (await readFile(new File([bytesOf(base64)], name), { label, source: 'sent' })).enclosure;
}
