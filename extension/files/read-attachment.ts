import { patientNameIn } from '@shared/documents/patient-name';
import type { Attachment, ReadAttachment } from './attachment';
import { readFile } from './read-file';

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Needs a document, for pdf.js and OCR to start their workers in. */
export async function readAttachment({ name, label, base64 }: Attachment): Promise<ReadAttachment> {
  const { enclosure, pages } = await readFile(new File([bytesOf(base64)], name), { label, source: 'sent' });
  return {
    ...enclosure,
    patientName: patientNameIn(
      pages.map(({ text }) => text),
      enclosure.kinds,
    ),
  };
}
