import type { Enclosure } from '../../documents/enclosure';
import type { Found } from './appeal-file';
import { type Need, type Sentence, SUPPLIERS } from './draft';
import { gap } from './gaps';
import { listOf, nameOf } from './paper-names';

/** Reasoning, or a rule: a sentence that states no fact of this patient's. */
export const said = (text: string): Sentence => ({ text, evidence: [] });

export const needed = ({ what, from, lessonId }: Need): Sentence => ({
  ...said(gap(`${what}, from ${SUPPLIERS[from].name}`)),
  ...(lessonId && { lessonIds: [lessonId] }),
});

/** A fact in our words, with the enclosures that state it. */
export function shown(text: string, ...sources: (Pick<Found, 'enclosure' | 'page' | 'quote'> | undefined)[]): Sentence {
  const found = sources.flatMap((source) => source ?? []);
  const names = listOf(found.map(({ enclosure, page }) => nameOf(enclosure, page)));
  return {
    text: found.length > 0 ? `${text} (see the enclosed ${names}).` : `${text}.`,
    evidence: found.map(({ enclosure, page, quote }) => ({ enclosureId: enclosure.id, page, quote })),
  };
}

/** A sentence that points to documents without saying what is in them. */
export const enclosed = (text: string, ...enclosures: Enclosure[]): Sentence => ({
  text,
  evidence: enclosures.map(({ id }) => ({ enclosureId: id, page: 1, quote: '' })),
});
