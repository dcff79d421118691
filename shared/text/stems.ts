import { stemmer } from 'stemmer';
import { remembering } from './remembering';

/** Porter's rules know only the American "-ize", and Indian papers write both. */
export const stemOf = remembering((word) => stemmer(word.replace(/(?<=[a-z]{3})is(?=ation|ed$|ing$|e$)/, 'iz')));

const WORD = /\p{L}[\p{L}\p{M}\d]{2,}/gu;

/** The words of a text, cut so that "charged" and "charges" are one. Those in `ignored` are left out. */
export const stemsOf = (text: string, ignored?: ReadonlySet<string>): Set<string> =>
  new Set((text.toLowerCase().match(WORD) ?? []).map(stemOf).filter((stem) => !ignored?.has(stem)));
