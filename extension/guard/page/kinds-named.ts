import { remembering } from '@shared/text/remembering';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { kindsOfLabel } from '@shared/vocabulary/kinds-of-label';
import { hasLetter } from './page-text';
import { NOT_ITSELF, ONLY_MENTIONS } from './words';

const MENTION_WORDS = 6;

function withoutMention(words: string): string {
  const cut = words.search(NOT_ITSELF);
  const next = cut > 0 ? words.slice(cut).split(' ', MENTION_WORDS).join(' ') : '';
  return next && kindsOfLabel(next).length > 0 ? words.slice(0, cut) : words;
}

/** A label without the documents that it only mentions. */
export function partThatAsks(label: string): string {
  const words = withoutMention(label);
  const cut = kindsOfLabel(words).length > 1 ? words.search(ONLY_MENTIONS) : -1;
  return cut > 0 && kindsOfLabel(words.slice(0, cut)).length > 0 ? words.slice(0, cut) : words;
}

/** The kinds of document that some words name. */
export const kindsNamed = remembering((words): DocumentKind[] =>
  hasLetter(words) && kindsOfLabel(words).length > 0 ? kindsOfLabel(partThatAsks(words)) : [],
);
