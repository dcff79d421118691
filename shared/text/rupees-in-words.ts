import { NUMBER_WORD, numberOf } from './numbers';
import { type Paise, toPaise } from './rupees';

const WORDS = `${NUMBER_WORD}(?:,?[ -](?:and )?${NUMBER_WORD}){0,14}`;
/** "Rupees Eighty Seven Thousand Four Hundred Fifty only", or "eighty thousand rupees". */
export const SUM_IN_WORDS = new RegExp(
  `\\b(?:rupees|rs\\.?) ${WORDS}(?: pais[ae])?(?: only)?|\\b${WORDS} rupees`,
  'gi',
);

const WHOLE = new RegExp(`^(?:${SUM_IN_WORDS.source})$`, 'i');

/** A quick look, which spares most texts the long pattern. */
export const mayHoldSumInWords = (text: string): boolean => /rupees|\brs\.? [a-z]/i.test(text);

export const isSumInWords = (text: string): boolean => mayHoldSumInWords(text) && WHOLE.test(text);

/** In "Five Hundred and Sixty Paise", what follows the last "and" is the paise. */
export function paiseOfWords(words: string): Paise {
  const [, rupees = words, paise = ''] = /^(.*) and (.*) pais[ae]/i.exec(words) ?? [];
  return toPaise(numberOf(rupees)) + numberOf(paise);
}
