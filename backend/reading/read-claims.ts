import { decodeText } from '@shared/files/decode-text';
import { InputError } from '@shared/input-error';
import { readLetter } from '@shared/reading/read-letter';
import type { Reading } from '@shared/reading/reading';
import { readInput } from '../files/read-input';
import { readPages } from '../files/read-pages';
import { isMessage, messageParts } from './mime';

/** How much of a file is looked at to tell what it is. */
const OPENING_BYTES = 8192;
const MARKUP = /^\s*<(?:!doctype|!--|\?xml|[a-z][\w-]*[\s>])/i;

/** jsdom takes a third of a second to load, and a letter does not need it. */
const readMarkup = async (html: string) => (await import('./saved-page')).readSavedPage(html);

function naming<Value>(path: string, reading: Promise<Value>): Promise<Value> {
  return reading.catch((error) => {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  });
}

async function readMessage(message: string): Promise<Reading> {
  const { heading, html, text } = messageParts(message);
  const escaped = heading.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return html.length > 0
    ? readMarkup(`<pre>${escaped}</pre>${html.join('')}`)
    : readLetter([{ text: [heading, ...text].join('\n\n') }]);
}

/** The claims in a saved page, a saved e-mail, a PDF, an image or a text file, told apart by content. */
export async function readClaims(path: string): Promise<Reading> {
  const bytes = await readInput(path);
  const opening = decodeText(bytes.subarray(0, OPENING_BYTES));
  if (isMessage(opening)) return naming(path, readMessage(decodeText(bytes)));
  if (
    MARKUP.test(opening) ||
    (/\.html?$/i.test(path) && /<\/?[a-z]+[\s>]/i.test(opening) && !opening.startsWith('%PDF'))
  ) {
    return naming(path, readMarkup(decodeText(bytes)));
  }
  const pages = await readPages(path);
  return naming(path, Promise.resolve(pages).then(readLetter));
}
