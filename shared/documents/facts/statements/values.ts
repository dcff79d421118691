import type { Day } from '../../../text/dates';
import { findDays } from '../../../text/parse-day';
import { type Paise, toPaise } from '../../../text/rupees';

/** How far after its label a value may start. */
const VALUE_REACH = 45;
const MAX_NAME_LENGTH = 140;

export function dayAfter(after: string): Day | null {
  const [found] = findDays(after);
  return found && found.start <= VALUE_REACH ? found.day : null;
}

/** A sum, marked as money or not; never part of a date, a percentage, a count of days or a code. */
const SUM =
  /(?<![\w/,-]|\d\.)(?:(?:rs\.?|inr|₹) ?)?(\d{1,3}(?:,\d{2,3})+|\d{3,8}|\d{1,2}(?:\.\d+)?(?= ?la[ck]))(\.\d{1,2})?( ?la(?:kh|c)s?)?(?![\d%]|[,/.-]\d| ?(?:days?|mg|ml)\b)/gi;

export const sumsIn = (text: string): Paise[] =>
  [...text.matchAll(SUM)].map(([, whole = '', fraction = '', lakh]) =>
    toPaise(Number(whole.replaceAll(',', '') + fraction) * (lakh ? 100_000 : 1)),
  );

export const sumAfter = (after: string): Paise | null => sumsIn(after)[0] ?? null;

export function percentAfter(after: string): number | null {
  const percent = /(\d{1,2}(?:\.\d+)?) ?(?:%|per ?cent)/i.exec(after)?.[1];
  return percent ? Number(percent) : null;
}

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const DAYS_IN = { h: 1 / 24, d: 1, w: 7, m: 30, y: 360 };
const DURATION = new RegExp(
  `\\b(\\d{1,3}(?:\\.\\d)?|${NUMBER_WORDS.join('|')})[ -]?(h(?:ou)?r|day|w(?:ee)?k|month|y(?:ea)?r)s?\\b`,
  'i',
);

/** The first length of time in a text, in days. Twelve months of 30 days make a year, so months divide evenly. */
export function daysIn(text: string): number | null {
  const [, count, unit] = DURATION.exec(text.toLowerCase()) ?? [];
  const length = Object.entries(DAYS_IN).find(([initial]) => unit?.startsWith(initial))?.[1];
  return count && length ? (Number(count) || NUMBER_WORDS.indexOf(count) + 1) * length : null;
}

/** What follows a label such as "Final diagnosis", up to the next cell, without its code. */
export function nameAfter(after: string): string | null {
  const [cell = ''] = after.replace(/^[\s:–-]+(?:1[.)] )?/, '').split(/ {2}|;| 2[.)] | ICD\b/);
  const name = cell.replace(/ ?[([](?:ICD|[A-Z]\d\d)[^)\]]*[)\]]?|[\s.,([-]+$/g, '');
  return /[a-z]{3}/i.test(name) && name.length <= MAX_NAME_LENGTH ? name : null;
}
