import { fileTypeFromBuffer } from 'file-type';
import { decodeText, isText } from './decode-text';
import { UnreadableFile } from './unreadable-file';

export type FileType = 'pdf' | 'picture' | 'tiff' | 'docx' | 'outlook' | 'mail' | 'html' | 'json' | 'text';

/** Mail servers put many kilobytes of signatures above a message's own headers. */
const OPENING_BYTES = 64 * 1024;
/** PDF readers let this much stand before a PDF's header, and some portals put their own output there. */
const PDF_LEAD_BYTES = 1024;

const BY_SIGNATURE: Record<string, FileType> = {
  pdf: 'pdf',
  ai: 'pdf',
  png: 'picture',
  apng: 'picture',
  jpg: 'picture',
  gif: 'picture',
  webp: 'picture',
  bmp: 'picture',
  tif: 'tiff',
  docx: 'docx',
  docm: 'docx',
  cfb: 'outlook',
};

const MARKUP = /^<(?:!doctype|!--|\?xml|[a-z][\w-]*[\s>])/i;

export const unreadFormat = (format: string) =>
  new UnreadableFile('unread', `this format (${format}) cannot be read. Open it and save the letter as a PDF.`);

/** What a file is, by its content: clerks rename photos to `.pdf` to get them past a portal. */
export async function fileTypeOf(bytes: Uint8Array, name: string): Promise<FileType> {
  if (bytes.length === 0) throw new UnreadableFile('corrupt', 'this file is empty.');
  const opening = decodeText(bytes.subarray(0, OPENING_BYTES)).trimStart();
  if (isMail(opening)) return 'mail';
  if (isPdf(bytes)) return 'pdf';
  // Text comes first, because some signatures are two letters: "BMC Hospital" is no bitmap.
  if (isText(bytes)) return typeOfText(opening, name);
  const format = (await fileTypeFromBuffer(bytes))?.ext;
  if (!format) throw new UnreadableFile('corrupt', 'this file is corrupt, or is not a PDF, an image or UTF-8 text.');
  const type = BY_SIGNATURE[format];
  if (!type) throw unreadFormat(format.toUpperCase());
  return type;
}

/** A PDF may be all plain characters, and so pass for text. */
export const isPdf = (bytes: Uint8Array): boolean =>
  /^%PDF-|%PDF-\d\.\d\s/.test(decodeText(bytes.subarray(0, PDF_LEAD_BYTES)));

/** A saved e-mail (.eml), or a page saved as one file (.mhtml). */
function isMail(opening: string): boolean {
  const [headers = ''] = opening.split('\n\n', 1);
  return /^(?:[\w-]+:|From )/.test(headers) && /^(?:mime-version|content-type|message-id):/im.test(headers);
}

function typeOfText(opening: string, name: string): FileType {
  if (opening.startsWith('{\\rtf')) throw unreadFormat('RTF');
  if (MARKUP.test(opening) || (/\.html?$/i.test(name) && /<\/?[a-z]+[\s>]/i.test(opening))) return 'html';
  return /^(?:\[\s*)?\{\s*"|"resourceType"\s*:/.test(opening) ? 'json' : 'text';
}
