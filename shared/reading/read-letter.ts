import type { PrintedPage } from '../files/printed-page';
import { readText } from './read-text';
import type { Reading } from './reading';

/** The claims in a payer's letter. */
export function readLetter(pages: PrintedPage[]): Reading {
  return { claims: readText(pages.map(({ text }) => text).join('\n\n')), unread: null };
}
