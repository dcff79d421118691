import { asciiDigits } from '../../text/phrases';

const NOT_GIVEN =
  /^\W*(?:n\W?a|nil|none|null|unknown|not (?:available|applicable|known|given|provided)|tbd|self|direct|online|others?|x+|0+)?\W*$/i;

/** A box that was filled only because it had to be. */
export const isBlank = (typed: string): boolean => !/[^\0-\u024f\p{P}\s]/u.test(typed) && NOT_GIVEN.test(typed);

export const unpadded = (digits: string): string => digits.replace(/^0+(?=\d)/, '');

/** Lower-case runs of letters or of digits, with accents, apostrophes and leading zeros gone. */
export const wordsOf = (typed: string): string[] =>
  asciiDigits(typed.normalize('NFKD'))
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .match(/[\p{L}\p{M}]+|\d+/gu)
    ?.map(unpadded) ?? [];

export const isNumber = (word: string): boolean => /^\d/.test(word);

export const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Whether the shorter list is wholly within the longer. */
export const oneHoldsTheOther = (one: string[], other: string[]): boolean =>
  one.every((word) => other.includes(word)) || other.every((word) => one.includes(word));
