import type { DocumentKind } from '@shared/documents/kinds';
import { kindsOfLabel } from '@shared/documents/kinds-of-label';

const MAX_REMEMBERED = 5000;
const remembered = new Map<string, DocumentKind[]>();

/** The kinds of document that some words name. A page repeats its words, and is read again at every change. */
export function kindsNamed(words: string): DocumentKind[] {
  const known = remembered.get(words);
  if (known) return known;
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  const kinds = /\p{L}/u.test(words) ? kindsOfLabel(words) : [];
  remembered.set(words, kinds);
  return kinds;
}
