import type { Paise } from './rupees';

const ONES =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const COUNTS = new Map([
  ...ONES.split(' ').map((word, at) => [word, at] as const),
  ...TENS.split(' ').map((word, at) => [word, (at + 2) * 10] as const),
]);
const SCALES = new Map(Object.entries({ thousand: 1e3, lakh: 1e5, lakhs: 1e5, lac: 1e5, lacs: 1e5, crore: 1e7 }));

const WORD = `(?:${[...COUNTS.keys(), ...SCALES.keys(), 'hundred'].join('|')})\\b`;
const WORDS = `${WORD}(?:,?[ -](?:and )?${WORD}){0,14}`;
/** "Rupees Eighty Seven Thousand Four Hundred Fifty only", or "eighty thousand rupees". */
export const SUM_IN_WORDS = new RegExp(`\\b(?:rupees|rs\\.?) ${WORDS}(?: only)?|\\b${WORDS} rupees`, 'gi');

const WHOLE = new RegExp(`^(?:${SUM_IN_WORDS.source})$`, 'i');

export const isSumInWords = (text: string): boolean => WHOLE.test(text);

export function paiseOfWords(words: string): Paise {
  let total = 0;
  let part = 0;
  for (const word of words.toLowerCase().split(/[ ,-]+/)) {
    const scale = SCALES.get(word);
    if (scale) [total, part] = [total + part * scale, 0];
    else part = word === 'hundred' ? part * 100 : part + (COUNTS.get(word) ?? 0);
  }
  return (total + part) * 100;
}
