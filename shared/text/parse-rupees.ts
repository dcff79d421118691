import { asciiDigits, matchesOf } from './phrases';
import type { Paise } from './rupees';

const CURRENCY = /₹|(?<![a-z])(?:rs|inr|rupees)\.?|रु(?:पये|पए)?\.?|रू\.?/.source;
/** Indian or Western grouping (OCR may put a space after a comma), or plain digits. */
const FIGURE = /(?:\d{1,3}(?:, ?\d{2}(?=,)){0,4}(?:, ?\d{3}){1,3}|\d{1,10})(?:\.\d{1,4})?(?!\d|[,.]\d)/.source;
const SCALE = /(?:lakhs?|lacs?|l|crores?|cr|k|thousand)(?![a-z])|लाख|करोड़|हज़?ार/.source;
const SUM = `(${FIGURE})(?: ?(${SCALE}))?`;

/** A whole value: the sum, then perhaps "/-", "only" or the sum in words. */
const VALUE = new RegExp(
  `^(?:(?:${CURRENCY})[ :.]{0,3}){0,2}${SUM} ?(?:$|/[-=]?(?!\\d)|[(*]|only|${CURRENCY}|[.,;](?!\\d))`,
  'i',
);
/** Within a sentence only a currency sign, or a closing "/-", tells a sum from any other number. */
const IN_PROSE = new RegExp(`(?:${CURRENCY})[ :]{0,3}${SUM}|(?<![\\d,./-])${SUM} ?(?:/-|rupees|रुपये|रुपए)`, 'gi');

const SCALES: [RegExp, number][] = [
  [/^(?:l|लाख)/i, 100_000],
  [/^(?:c|करोड़)/i, 10_000_000],
  [/./, 1000],
];

function paiseOf(figure = '', scale = ''): Paise {
  const times = SCALES.find(([word]) => word.test(scale))?.[1] ?? 1;
  return Math.round(Number(figure.replace(/[, ]/g, '')) * times * 100);
}

/** Every sum in a text that is marked as money, with its place. */
export const findRupees = (text: string): { paise: Paise; start: number; end: number }[] =>
  matchesOf(asciiDigits(text), IN_PROSE).map((found) => ({
    paise: paiseOf(found[1] ?? found[3], found[2] ?? found[4]),
    start: found.index,
    end: found.index + found[0].length,
  }));

/**
 * The sum that a cell or value states: `Rs.1,45,000/-`, `145000.00`, `₹ 1.45 lakh`. A date, a percentage, a negative
 * or a wrongly grouped number is `null`.
 */
export function parseRupees(text: string): Paise | null {
  const value = asciiDigits(text).replace(/\s+/g, ' ').trim();
  if (/^[-−] ?\S/.test(value)) return null;
  const whole = VALUE.exec(value);
  return whole ? paiseOf(whole[1], whole[2]) : (findRupees(value)[0]?.paise ?? null);
}
