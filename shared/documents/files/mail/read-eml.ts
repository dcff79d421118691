import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import PostalMime from 'postal-mime';
import { decodeText } from '../decode-text';
import { isMailFurniture, type Mail, mailText } from './mail';

const LINE_FEED = 0x0a;

/** The TextDecoder of Node 20, which postal-mime calls, leaves Windows-1252's quotes and dashes as control codes. */
const withPunctuation = (text: string) =>
  text.replace(/[\x80-\x9f]/g, (code) => legacyHookDecode(Uint8Array.of(code.charCodeAt(0)), 'windows-1252'));

/** An e-mail as Gmail, Thunderbird and Outlook on the web save it, or a page saved as one file. */
export async function readEml(bytes: Uint8Array): Promise<Mail> {
  // postal-mime knows no line that ends in a carriage return alone.
  const lines = bytes.includes(LINE_FEED) ? bytes : decodeText(bytes);
  const mail = await PostalMime.parse(lines, { forceRfc822Attachments: true });
  const { from, date, subject, html, text } = mail;
  const type = mail.headers.find(({ key }) => key === 'content-type')?.value ?? '';
  // A saved page is addressed to nobody, and its date is the day that it was saved.
  const isSavedPage = /^multipart\/related/i.test(type) && !mail.to && !from?.address?.includes('@');
  if (isSavedPage && html) return { savedPage: html };
  return {
    text: withPunctuation(mailText({ from: [from?.name, from?.address], sentAt: date, subject, html, text })),
    attachments: mail.attachments
      .filter(({ filename, mimeType }) => !isMailFurniture(filename ?? '', mimeType))
      .map(({ filename, mimeType, content, related, disposition }) => ({
        name: filename ?? `with no name (${mimeType})`,
        bytes: new Uint8Array(content as ArrayBuffer),
        isInline: Boolean(related) || disposition === 'inline',
      })),
  };
}
