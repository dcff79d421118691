import { fromBase64 } from '@exodus/bytes/base64.js';
import { particularsOf } from '@shared/documents/particulars';
import type { Attachment, ReadAttachment } from './attachment';
import { readFile } from './read-file';

/** Needs a document, for pdf.js and OCR to start their workers in. */
export async function readAttachment({ name, label, base64 }: Attachment): Promise<ReadAttachment> {
  const { enclosure, pages } = await readFile(new File([fromBase64(base64)], name), { label, source: 'sent' });
  const texts = pages.map(({ text }) => text);
  return { ...enclosure, ...particularsOf(texts, enclosure) };
}
