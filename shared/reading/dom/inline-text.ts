import { cleanText } from '../../text/clean-text';

/** Tags that only style their words, so that nothing is lost where one is left open. */
export const STYLING_TAGS = new Set('font b i u small big strong em center nobr tt'.split(' '));

/** A lone space is left out, as it would only be replaced by itself. */
const WHITE_SPACE = /[ \t\r\n]{2,}|[\t\r\n]/g;
/** How much of a line's end is looked at to tell whether the next tag carries it on. */
const TAIL_LENGTH = 6;

/** A run of non-breaking spaces is how old pages part two columns. */
export const tidy = (line: string): string =>
  cleanText(line)
    .replace(/ {2,}/g, (gap) => (gap.length > 2 ? '\t' : ' '))
    .trim();

export const collapsed = (text: string): string => text.replace(WHITE_SPACE, ' ');

/** Word and PDF converters split words and numbers over tags. Any other two tags that touch hold separate things. */
function gapBetween(before: string, after: string): string {
  if (!/[\p{L}\d)]$/u.test(before) || !/^[\p{Lu}\d₹]/u.test(after)) return '';
  const inNumber = /[\d/-]$|excl$|\b[A-Z]{1,3}$/i.test(before) && /^\d/.test(after);
  return inNumber && !/\b(?:no|id|on|doa|dod|ccn)$/i.test(before) ? '' : '\t';
}

/** A line with the words of its next text or tag. */
export const carriedOn = (line: string, words: string): string =>
  line + (line.endsWith(' ') ? words.replace(/^ /, '') : gapBetween(line.slice(-TAIL_LENGTH), words) + words);
