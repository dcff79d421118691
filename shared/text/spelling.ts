import { distance } from 'fastest-levenshtein';
import { remembering } from './remembering';

/** `attchd` and `attached` have the same consonants; so have `tarrif` and `tariff`. */
export const consonantsOf = (word: string): string => word.replace(/(?<=.)[aeiou]/g, '').replace(/(?<=.)(.)\1/g, '$1');

/** One spelling for the ways in which an Indian name is romanised: Lakshmi and Laxmi, Shree and Sri. */
export const soundOf = (word: string): string =>
  word
    .replace(/^m(?:d|ohd|[ou]ham+[ae]d)$/, 'mohamad')
    .replaceAll('x', 'ks')
    .replaceAll('w', 'v')
    .replace(/ee|y$/g, 'i')
    .replaceAll('oo', 'u')
    .replace(/(?<=[bdgjkst])h/g, '')
    .replace(/([a-z])\1/g, '$1');

const lettersOf = (word: string) => [...word].sort().join('');
/** More changes than this make another word, even when all are vowels. */
const MAX_EDITS = 3;

/** Whether a word is the known one but for a slip: one letter wrong, two swapped, vowels dropped, or OCR's "rn" for "m". */
function isSlipFor(word: string, known: string): boolean {
  if (Math.abs(word.length - known.length) > MAX_EDITS) return false;
  const edits = Math.min(distance(word, known), distance(word.replace('rn', 'm'), known));
  if (edits <= 1) return true;
  if (edits === 2 && lettersOf(word) === lettersOf(known)) return true;
  return edits <= MAX_EDITS && consonantsOf(word) === consonantsOf(known);
}

export interface KeyWords {
  /** The words that matter to a reader. */
  keyWords: readonly string[];
  /** Real words that lie a slip away from one of them. */
  realWords?: ReadonlySet<string>;
}

/** A shorter word cannot be told from a slip. */
const MIN_MENDED_LENGTH = 5;

/** Makes a function that takes a lower-case word with a slip in it for the key word that was meant. */
export function mender({ keyWords, realWords }: KeyWords) {
  const mend = remembering((word) => {
    if (realWords?.has(word) || keyWords.includes(word)) return word;
    return keyWords.find((key) => key[0] === word[0] && !word.startsWith(key) && isSlipFor(word, key)) ?? word;
  });
  return (word: string) => (word.length < MIN_MENDED_LENGTH ? word : mend(word));
}
