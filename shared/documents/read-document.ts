import type { Contents, Part } from './files/contents';
import { decodeHtml, decodeText } from './files/decode-text';
import { type FileType, fileTypeOf } from './files/file-type';
import { MAX_ATTACHMENTS, MAX_FORWARDS, MAX_PAGES, MAX_TEXT_BYTES } from './files/limits';
import type { Attached, Mail } from './files/mail/mail';
import { readPdf } from './files/pdf/read-pdf';
import type { PrintedPage } from './files/printed-page';
import type { Engines } from './files/scan/engines';
import { isLogo, readPicture, showsWriting } from './files/scan/read-picture';
import { Scanner, type ScanOptions } from './files/scan/scanner';
import { tooLong, UnreadableFile } from './files/unreadable-file';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** What a file and its attachments share, so that the limits hold over all of them. */
interface Job {
  engines: Engines;
  scanner: Scanner;
  attachments: number;
}

/** All that a file of any format holds. One that cannot be read at all throws `UnreadableFile`. */
export const readDocument = (file: NamedBytes, engines: Engines, options: ScanOptions = {}): Promise<Contents> =>
  open(file, { engines, scanner: new Scanner(engines.ocr, options), attachments: 0 }, 0);

async function open({ name, bytes }: NamedBytes, job: Job, depth: number): Promise<Contents> {
  try {
    return await openAs(await fileTypeOf(bytes, name), bytes, job, depth);
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile('corrupt', 'this file is corrupt or cut short. Download or scan it again.', error);
  }
}

const only = (part: Part): Contents => ({ parts: [part], unread: [] });

/** Each format's library is loaded when a file first needs it. */
async function openAs(type: FileType, bytes: Uint8Array, job: Job, depth: number): Promise<Contents> {
  const { engines, scanner } = job;
  switch (type) {
    case 'pdf':
      return only({ form: 'letter', pages: await readPdf(bytes, engines, scanner) });
    case 'picture':
      return only({ form: 'picture', pages: await readPicture(bytes, engines, scanner) });
    case 'tiff': {
      const { tiffPages } = await import('./files/scan/read-tiff');
      return only({ form: 'letter', pages: await scanner.read(tiffPages(bytes)) });
    }
    case 'docx': {
      const { text, pictures } = await (await import('./files/word/read-docx')).readDocx(bytes);
      return withAttachments({ form: 'letter', pages: textPages(text) }, pictures, job, depth);
    }
    case 'mail':
      return openMail(await (await import('./files/mail/read-eml')).readEml(bytes), job, depth);
    case 'outlook':
      return openMail((await import('./files/mail/read-msg')).readMsg(bytes), job, depth);
    case 'html':
      return only({ form: 'page', html: decodeHtml(bytes) });
    case 'json':
    case 'text':
      return only({ form: type === 'json' ? type : 'letter', pages: textPages(decodeText(bytes)) });
  }
}

/** A form feed parts the pages of a text. */
function textPages(text: string): PrintedPage[] {
  if (text.length > MAX_TEXT_BYTES) throw tooLong(`${MAX_TEXT_BYTES / 2 ** 20} MB of text`);
  const pages = text.split('\f', MAX_PAGES + 1);
  if (pages.length > MAX_PAGES) throw tooLong(`${MAX_PAGES} pages`);
  return pages.map((text) => ({ text }));
}

async function openMail(mail: Mail, job: Job, depth: number): Promise<Contents> {
  if ('savedPage' in mail) return only({ form: 'page', html: mail.savedPage });
  if (depth > MAX_FORWARDS) {
    throw new UnreadableFile('oversized', `it is forwarded more than ${MAX_FORWARDS} times over. Save it by itself.`);
  }
  return withAttachments({ form: 'note', pages: textPages(mail.text) }, mail.attachments, job, depth);
}

async function withAttachments(first: Part, all: Attached[], job: Job, depth: number): Promise<Contents> {
  const attachments = all.filter(({ bytes }) => !isLogo(bytes));
  job.attachments += attachments.length;
  if (job.attachments > MAX_ATTACHMENTS) throw tooLong(`${MAX_ATTACHMENTS} attachments`);
  const contents = only(first);
  for (const attached of attachments) {
    try {
      const { parts, unread } = await open(attached, job, depth + 1);
      const isBanner = (part: Part) => attached.isInline && part.form === 'picture' && !showsWriting(part.pages);
      contents.parts.push(
        ...parts.filter((part) => !isBanner(part)).map((part) => ({ attachment: attached.name, ...part })),
      );
      contents.unread.push(...unread);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      contents.unread.push(`The attachment ${attached.name} was not read: ${error.message}`);
    }
  }
  return contents;
}
