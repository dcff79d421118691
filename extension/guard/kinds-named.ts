import type { DocumentKind } from '@shared/documents/kinds';
import { kindsOfLabel } from '@shared/documents/kinds-of-label';
import { ONLY_MENTIONS } from './words';

const MAX_REMEMBERED = 5000;
const remembered = new Map<string, DocumentKind[]>();

function kindsAskedFor(words: string): DocumentKind[] {
  const all = kindsOfLabel(words);
  const cut = all.length > 1 ? words.search(ONLY_MENTIONS) : -1;
  const before = cut > 0 ? kindsOfLabel(words.slice(0, cut)) : [];
  return before.length > 0 ? before : all;
}

/** The kinds of document that some words name. A page repeats its words, and is read again at every change. */
export function kindsNamed(words: string): DocumentKind[] {
  const known = remembered.get(words);
  if (known) return known;
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  const kinds = /\p{L}/u.test(words) ? kindsAskedFor(words) : [];
  remembered.set(words, kinds);
  return kinds;
}
