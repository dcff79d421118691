import { addDays, type Day } from '../claims/dates';
import { findDays } from '../claims/parse-day';
import type { DateOrder } from './meanings';

const IN_NUMBERS = /^(\D*)(\d{1,2}) ?[-/. ] ?(\d{1,2}) ?[-/. ] ?(\d{4}|\d\d)(?!\d)/;
/** A spreadsheet counts days from here. A date whose format was lost shows as that count. */
const SPREADSHEET_EPOCH = '1899-12-30';

/** The one date that a cell states. */
export function dayInCell(cell: string, order: DateOrder): Day | null {
  if (/^[345]\d{4}(?:\.\d+)?$/.test(cell)) return addDays(SPREADSHEET_EPOCH, Number.parseInt(cell, 10));
  const text = cell
    .replace(/\s+/g, ' ')
    .replace(/^(20\d\d)([01]\d)([0-3]\d)$/, '$1-$2-$3')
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

function inSequence(cells: string[], order: DateOrder): boolean {
  const days = cells.flatMap((cell) => dayInCell(cell, order) ?? []);
  const sorted = days.toSorted();
  return `${days}` === `${sorted}` || `${days}` === `${sorted.reverse()}`;
}

/**
 * Dates are day first unless the table shows otherwise. `null` when it hints at month first without proving it.
 * `otherCells` are asked only when the decision dates themselves could all be read either way.
 */
export function orderOf(dates: string[], otherCells: () => string[]): DateOrder | null {
  const distinct = [...new Set(dates)];
  const own = distinct.flatMap((cell) => orderShownBy(cell) ?? []);
  if (own.includes('day-first')) return 'day-first';
  if (own.length >= MIN_MONTH_FIRST) return 'month-first';
  if (own.length > 0) return null;
  if (distinct.every((cell) => dayInCell(cell, 'day-first') === dayInCell(cell, 'month-first'))) return 'day-first';
  const others = otherCells().flatMap((cell) => orderShownBy(cell) ?? []);
  if (others.length > 0) return others.includes('day-first') ? 'day-first' : null;
  const telling = distinct.length >= MIN_IN_SEQUENCE && inSequence(distinct, 'month-first');
  return telling && !inSequence(distinct, 'day-first') ? null : 'day-first';
}
