/** In a sound text layer, far more of the letters than this stand in words that can be pronounced. */
const MIN_LEGIBLE_SHARE = 0.6;
const MAX_SYMBOL_SHARE = 0.25;

const LATIN_WORD = /^\W*(?:[A-Z]?[a-z]{2,}|[A-Z]{3,})\W*$/;
const lettersIn = (text: string) => text.replace(/[^\p{L}\p{M}]+/gu, '').length;

const isWord = (word: string) =>
  /[\p{Script=Latin}]/u.test(word)
    ? LATIN_WORD.test(word) && /[aeiouy]/i.test(word) && !/[^aeiouy\W]{4}/i.test(word)
    : true;

/** How many letters stand in what could be words. */
export const legibleLetters = (text: string): number =>
  lettersIn(
    text
      .split(/[\s/-]+/)
      .filter(isWord)
      .join(''),
  );

/** What a scanner's own OCR leaves when it fails, as on a page that lay upside down. */
export const isJunk = (text: string): boolean => legibleLetters(text) <= lettersIn(text) * MIN_LEGIBLE_SHARE;

/** A font with no map to Unicode gives symbols in place of words. */
export const isGarbled = (text: string): boolean =>
  text.replace(/[^\p{Cc}\p{Co}\uFFFD]|\n/gu, '').length >
  text.replace(/[^\p{L}\p{M}\d]+/gu, '').length * MAX_SYMBOL_SHARE;
