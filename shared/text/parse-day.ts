import type { Day } from './dates';
import { anyOf, asciiDigits, matchesOf } from './phrases';
import { remembering } from './remembering';

const MONTHS = [
  /jan(?:uary)?|जनवरी/,
  /feb(?:ruary)?|फ़?रवरी/,
  /mar(?:ch)?|मार्च/,
  /apr(?:il)?|अप्रैल/,
  /may|मई/,
  /june?|जून/,
  /july?|जुलाई/,
  /aug(?:ust)?|अगस्त/,
  /sep(?:t|tember)?|सित(?:ं|म्)बर/,
  /oct(?:ober)?|अक्(?:टू|तू)बर/,
  /nov(?:ember)?|नव(?:ं|म्)बर/,
  /dec(?:ember)?|दिस(?:ं|म्)बर/,
];

export const MONTH_NAME = `${anyOf(MONTHS)}(?![a-z])`;
const MONTH = `(${MONTH_NAME})`;
const DAY = '(\\d{1,2})(?:st|nd|rd|th)?';
/** What follows the day that ends a range: "2 Nov - 15 Nov 2026", "Nov 2 - Nov 15, 2026". */
const REST_OF_DATE = `(?:st|nd|rd|th)?[ -]?${MONTH_NAME}(?! [a-z])|, ?20\\d\\d\\b`;
/** Two digits that begin an hour, a longer figure or another date are not a year. */
const YEAR = `((?:19|20)\\d\\d|\\d\\d(?!:|,\\d{3}\\b| ?[ap]m\\b|${REST_OF_DATE}))`;
const GAP = "[\\s,./'’-]{0,3}";

/** Each way to write a date, and the order in which it gives year, month and day. Numbers alone are day first. */
const FORMS = [
  { order: 'ymd', pattern: '((?:19|20)\\d\\d)[-/.](\\d{1,2})[-/.](\\d{1,2})' },
  { order: 'dmy', pattern: `(\\d{1,2}) ?[-/.] ?(\\d{1,2}) ?[-/.] ?${YEAR}` },
  { order: 'dmy', pattern: `${DAY}(?: of)?${GAP}${MONTH}${GAP}${YEAR}` },
  { order: 'mdy', pattern: `(?<![a-z])${MONTH}${GAP}${DAY}[\\s,]{1,3}((?:19|20)\\d\\d)` },
];
const ANY_FORM = new RegExp(`(?<!\\d|[a-z\\d]/)(?:${FORMS.map(({ pattern }) => pattern).join('|')})(?!\\d|/\\d)`, 'gi');
/** The range "6.5 - 12.0" is not 6 May 2012. */
const RANGE = /^\d+(?:\.\d+ ?- ?| ?- ?\d+\.)\d\d$/;

/** A two-digit year from here on is of the last century: a date of birth. */
const CENTURY_PIVOT = 50;

/** The day of that year, month (a name or a number) and date, if there is one. */
export function dayFrom(yearText: string, monthText: string, dayText: string): Day | null {
  const century = yearText.length > 2 ? 0 : Number(yearText) < CENTURY_PIVOT ? 2000 : 1900;
  const month = Number(monthText) || MONTHS.findIndex((name) => name.test(monthText.toLowerCase())) + 1;
  const year = century + Number(yearText);
  const isReal = new Date(Date.UTC(year, month - 1, Number(dayText))).getUTCMonth() === month - 1;
  return isReal ? `${year}-${String(month).padStart(2, '0')}-${dayText.padStart(2, '0')}` : null;
}

/** Every real calendar date in a text, with its place. */
export const findDays = remembering((text): readonly { day: Day; start: number; end: number }[] =>
  matchesOf(asciiDigits(text), ANY_FORM).flatMap((found) => {
    const form = FORMS.findIndex((_, index) => found[index * 3 + 1] !== undefined);
    const part = (letter: string) => found[form * 3 + 1 + (FORMS[form]?.order.indexOf(letter) ?? 0)] ?? '';
    const day = dayFrom(part('y'), part('m'), part('d'));
    return day && !RANGE.test(found[0]) ? [{ day, start: found.index, end: found.index + found[0].length }] : [];
  }),
);

/** The first date in a text: `05-Aug-26`, `05/08/2026 14:30`, `Aug 5, 2026`, ISO. 31 February is `null`. */
export const parseDay = (text: string): Day | null => findDays(text)[0]?.day ?? null;
