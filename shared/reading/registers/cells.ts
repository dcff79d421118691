import { foldCharacters } from '../../text/clean-text';
import { addDays, type Day } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { findRupees, parseRupees } from '../../text/parse-rupees';
import { oneLine } from '../../text/phrases';
import { type Paise, toPaise } from '../../text/rupees';
import type { DateOrder } from './meanings';

const BARE_DIGITS = /^\d{1,8}$/;
const NIL = /^(?:rs\.? ?|₹ ?)?(?:nil+|zero|nothing|none|शून्य)\.?(?:\/-)?$/i;
const FIGURE = /\d(?:[\d.,'’ ]*\d)?/;
/** Groups parted by full stops, spaces or apostrophes, or a decimal comma: `1.45.000`, `1 45 000`, `38400,50`. */
const FOREIGN = /^(?:\d{1,3}(?:[.'’ ]\d{2,3})*[.'’ ]\d{3}(?:,\d\d?)?|(?:\d{3,}|0),\d\d?)$/;
/** Thirty-eight thousand in some countries, and thirty-eight here. */
const EITHER_WAY = /^\d{1,3}\.\d{3}$/;

/** The one sum that a cell states, or `null` where it could be read in more than one way or in none. */
export function amountInCell(cell: string, unit?: string): Paise | null {
  // Most cells of a long register are bare digits.
  if (!unit && BARE_DIGITS.test(cell)) return toPaise(Number(cell));
  const text = oneLine(foldCharacters(cell)).replace(/^\?(?= ?\d)/, '₹');
  if (NIL.test(text)) return 0;
  // `1.45000E+05` still has every digit. `1.45E+05` may have lost some.
  const [, digits = '', power] = /^\d\.(\d+)e\+(\d+)$/i.exec(text) ?? [];
  if (power && !unit) return digits.length >= Number(power) ? toPaise(Number(text)) : null;
  const figure = FIGURE.exec(text)?.[0] ?? '';
  const scaled = /\d ?(?:l|k|cr|thousand|लाख)/i.test(text);
  if (/^[^\d]*[-−(][^\d]*\d|\d ?[-+] ?\d/.test(text) || findRupees(text).length > 1) return null;
  if (scaled || (unit && figure)) return parseRupees(scaled ? text : `${figure} ${unit}`);
  if (EITHER_WAY.test(figure)) return null;
  return parseRupees(
    FOREIGN.test(figure) ? text.replace(figure, figure.replace(/[.'’ ]/g, '').replace(',', '.')) : text,
  );
}

const IN_NUMBERS = /^(\D*)(\d{1,2}) ?[-/. ] ?(\d{1,2}) ?[-/. ] ?(\d{4}|\d\d)(?!\d)/;
/** A spreadsheet counts days from here. A date whose format was lost shows as that count. */
const SPREADSHEET_EPOCH = '1899-12-30';

/** The one date that a cell states. */
export function dayInCell(cell: string, order: DateOrder): Day | null {
  if (/^[345]\d{4}(?:\.\d+)?$/.test(cell)) return addDays(SPREADSHEET_EPOCH, Number.parseInt(cell, 10));
  const text = oneLine(cell)
    .replace(/^(20\d\d)([01]\d)([0-3]\d)$/, '$1-$2-$3')
    .replace(/^([0-3]\d)([01]\d)(20\d\d)$/, '$1/$2/$3')
    .replace(/^([a-z]{3,9})-(\d\d?)-(?=\d{4})/i, '$1 $2 ')
    .replaceAll('\\', '/')
    .replace(IN_NUMBERS, order === 'day-first' ? '$1 $2/$3/$4' : '$1 $3/$2/$4');
  const [first, second] = findDays(text);
  return first && !second ? first.day : null;
}

/** The only order in which a date makes sense: `13/04/2026` is day first. */
export function orderShownBy(cell: string): DateOrder | null {
  const [, , first = 0, second = 0] = IN_NUMBERS.exec(cell)?.map(Number) ?? [];
  if (first > 12 === second > 12 || Math.max(first, second) > 31) return null;
  return first > 12 ? 'day-first' : 'month-first';
}

/** One month-first date may be a slip of the hand; this many are a habit. */
const MIN_MONTH_FIRST = 2;
/** Fewer dates than this can fall in order by chance. */
const MIN_IN_SEQUENCE = 5;
const MIN_SWAPPED = 4;

function inSequence(cells: string[], order: DateOrder): boolean {
  const days = cells.flatMap((cell) => dayInCell(cell, order) ?? []);
  const sorted = days.toSorted();
  return `${days}` === `${sorted}` || `${days}` === `${sorted.reverse()}`;
}

/**
 * A spreadsheet set to month first turns `03/02` into 2 March, and leaves `19/02` as text. Then every real date is
 * in the first twelve days of its month, and every typed one is not.
 */
function looksSwapped(dates: string[]): boolean {
  const real = dates.filter((cell) => /^\d{4}-\d\d-\d\d$/.test(cell));
  const typed = dates.filter((cell) => IN_NUMBERS.test(cell));
  const allEarly = real.length >= MIN_SWAPPED && real.every((day) => Number(day.slice(8)) <= 12);
  return allEarly && typed.length > 0 && typed.every((cell) => orderShownBy(cell) === 'day-first');
}

/**
 * Dates are day first unless the table shows otherwise. `null` when it hints at month first without proving it.
 * `otherCells` are asked only when the decision dates themselves could all be read either way.
 */
export function orderOf(dates: string[], otherCells: () => string[]): DateOrder | null {
  const distinct = [...new Set(dates)];
  const own = distinct.flatMap((cell) => orderShownBy(cell) ?? []);
  if (looksSwapped(distinct)) return null;
  if (own.includes('day-first')) return 'day-first';
  // Dates with another separator were typed by another hand, which may keep another order.
  const separators = new Set(distinct.flatMap((cell) => IN_NUMBERS.exec(cell)?.[0].match(/\d(\D)/)?.[1] ?? []));
  if (own.length >= MIN_MONTH_FIRST && separators.size === 1) return 'month-first';
  if (own.length > 0) return null;
  if (distinct.every((cell) => dayInCell(cell, 'day-first') === dayInCell(cell, 'month-first'))) return 'day-first';
  const others = otherCells().flatMap((cell) => (/^\d/.test(cell) && orderShownBy(cell)) || []);
  if (others.length > 0) return others.includes('day-first') ? 'day-first' : null;
  const telling = distinct.length >= MIN_IN_SEQUENCE && inSequence(distinct, 'month-first');
  return telling && !inSequence(distinct, 'day-first') ? null : 'day-first';
}

export const latestOf = (days: (Day | null | undefined)[]): Day | null =>
  days.reduce<Day | null>((latest, day) => (day && day > (latest ?? '') ? day : latest), null);
