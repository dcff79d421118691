import { FIGURE, numberOf, SCALE } from './numbers';
import { findDays } from './parse-day';
import { asciiDigits, oneLine } from './phrases';
import { type Paise, toPaise } from './rupees';
import { after, before, blankOut, findAll, findLines, type Match, type Span } from './spans';

export interface Sum extends Span {
  paise: Paise;
}

const CURRENCY = /₹|(?<![a-z])(?:rs|inr|rupees)\.?|रु(?:पये|पए)?\.?|रू\.?/.source;
const SUM = `${FIGURE}(?: ?${SCALE})?`;
const CLOSING = ' ?(?:/-|rupees|रुपये|रुपए)';

/** A whole value: the sum, then perhaps "/-", "only" or the sum in words. */
const VALUE = new RegExp(
  `^(?:(?:${CURRENCY})[ :.]{0,3}){0,2}(${SUM}) ?(?:$|/[-=]?(?!\\d)|[(*]|only|${CURRENCY}|[.,;](?!\\d))`,
  'i',
);
const LEADING = new RegExp(`^(?:(?:${CURRENCY})[ :.]{0,3})?${SUM}(?: ?/-)?`, 'i');
/** Within a sentence only a currency sign, or a closing "/-", tells a sum from any other number. */
const MARKED = `(?:${CURRENCY})[ :]{0,3}(?<signed>${SUM})|(?<![\\d,./-])(?<closed>${SUM})${CLOSING}`;
const ONLY_MARKED = new RegExp(MARKED, 'i');
const MARKED_OR_BARE = new RegExp(`${MARKED}|(?<![\\w/-]|\\d[.,:])(?<bare>${SUM})`, 'i');

const sumOf = ({ start, end, groups }: Match, offset = 0): Sum => ({
  paise: toPaise(numberOf(groups.signed ?? groups.closed ?? groups.bare ?? '')),
  start: offset + start,
  end: offset + end,
});

/** Every sum in a text that is marked as money, with its place. */
export const findRupees = (text: string): Sum[] => findAll(ONLY_MARKED, asciiDigits(text)).map((found) => sumOf(found));

/** The sum with which a text begins, as it is written, or ''. */
export const leadingSum = (text: string): string => LEADING.exec(text)?.[0] ?? '';

/** A smaller number with no sign is a quantity or a serial number. */
const MIN_BARE_RUPEES = 100;
const COUNTS_SOMETHING_ELSE = /^(?:[a-wyz]|[/:-]\d| ?%| ?(?:days?|hours?|months?|years?|mg|ml)\b)/i;
const CODE_LABEL = /\b(?:hsn|sac|code|batch|pin|no|number|id)\b[ .:#-]{0,4}$/i;
const MULTIPLIED = { before: /[@x×*] ?$/i, after: /^ ?(?:[x×*]|per\b|\/ ?day|a day)/i };
const PLAIN_DIGITS = /^\d+$/;
/** Six digits or more that do not end in 000, as in a tax code. */
const CODE_SHAPE = /^\d{6,}(?<!000)$/;

/** A line writes all its sums one way, so plain digits beside grouped ones, or beside paise, are a code. */
function isCode(line: string, number: Match, shows: { paise: boolean; groups: boolean }): boolean {
  const [lead, rest] = [before(line, number), after(line, number)];
  if (!PLAIN_DIGITS.test(number.text)) return false;
  if (number.text.startsWith('0') || CODE_LABEL.test(lead)) return true;
  if (MULTIPLIED.before.test(lead) || MULTIPLIED.after.test(rest)) return false;
  return shows.paise || (CODE_SHAPE.test(number.text) && (shows.groups || /[([]$/.test(lead) || /^ +\d/.test(rest)));
}

/**
 * Every number that may be a sum, marked or not, for a text that is known to be about money: a bill's row, a limit.
 * A date, a percentage, a count and a code are left out.
 */
export const findSums = (text: string): Sum[] =>
  findLines(asciiDigits(text)).flatMap(({ text: line, start }) => {
    const shows = { paise: /\d{3}\.\d\d(?![\d.])/.test(line), groups: /\d,\d{3}/.test(line) };
    const isSum = (number: Match) =>
      numberOf(number.text) >= MIN_BARE_RUPEES &&
      !COUNTS_SOMETHING_ELSE.test(after(line, number)) &&
      !isCode(line, number, shows);
    return findAll(MARKED_OR_BARE, blankOut(line, findDays(line)))
      .filter((found) => !found.groups.bare || isSum(found))
      .map((found) => sumOf(found, start));
  });

export const sumsIn = (text: string): Paise[] => findSums(text).map(({ paise }) => paise);

export const firstSumIn = (text: string): Paise | null => findSums(text)[0]?.paise ?? null;

/**
 * The sum that a cell or value states: `Rs.1,45,000/-`, `145000.00`, `₹ 1.45 lakh`. A date, a percentage, a negative
 * or a wrongly grouped number is `null`.
 */
export function parseRupees(text: string): Paise | null {
  const value = oneLine(asciiDigits(text));
  if (/^[-−] ?\S/.test(value)) return null;
  const whole = VALUE.exec(value)?.[1];
  return whole ? toPaise(numberOf(whole)) : (findRupees(value)[0]?.paise ?? null);
}

const MINUS = new RegExp(
  `^((?:${CURRENCY})? ?)(?:(?:\\(?-\\)|[-−]) ?(?=.*\\d)|\\( ?((?:${CURRENCY})?[ -]?\\d[^()]*)\\)?)`,
  'i',
);

/** Accounts write what is taken off with a minus or in brackets: `-500`, `(-) 500`, `Rs. (500)`. This leaves the sum. */
export const unsigned = (text: string): string => text.replace(MINUS, '$1$2');
