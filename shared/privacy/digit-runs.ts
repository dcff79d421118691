/** Digits in a row, with their place. */
export interface Group {
  digits: string;
  start: number;
  end: number;
}

const DAY = '(?:0?[1-9]|[12]\\d|3[01])';
const MONTH = '(?:0?[1-9]|1[0-2])';
const YEAR = '(?:19|20)\\d\\d';

/** Digits that belong to something else, and so end a run: `2345 6789 0123 05/08/2026` is two things. */
const NOT_IDENTIFIERS = new RegExp(
  [
    `(?<!\\d[./-]?)${DAY}([./-])${MONTH}\\1(?:${YEAR}|[1-3]\\d)(?!\\1?\\d)`, // 05/08/2026
    `(?<!\\d[./-]?)${DAY}([./-])${MONTH}\\2${YEAR}(?!\\d)`, // the first day of 01-08-2026-05-08-2026
    `(?<!\\d)${YEAR}-${MONTH}-${DAY}(?!\\d)`, // 2026-08-05
    '(?<!\\d)\\d\\d?:\\d\\d(?::\\d\\d)?(?!\\d)', // 10:30
    '(?<!\\d)\\d{1,3}(?:,\\d{2,3}){0,4},\\d{3}(?:\\.\\d\\d?)?(?!\\d)', // 1,45,000.00
    '(?<!\\d\\.?)\\d{1,8}\\.\\d\\d?(?!\\.?\\d)', // 14.9
    '(?<![\\da-f])(?:[\\da-f]{64}|[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12})(?![\\da-f])', // a hash or a UUID
  ].join('|'),
  'g',
);

/** A letter typed or scanned for the digit that it looks like, as in `98765 432l0`. */
const LOOKALIKE = /(?<=\d)[OoIl](?=\d)|(?<=\d{3})[Oo](?![A-Za-z])|(?<=\d[ -])[Oo](?=\d{3})/g;

/** What people put between the groups of one number. A comma and a space is a list. */
const SEPARATOR = /^(?:[\s()]*(?:[._/*·•-]{1,3}[\s()]*)?|[,:;|\\]| : )$/;
const MAX_SEPARATOR_LENGTH = 40;

/** Each stretch of digit groups that could be one number, or several side by side. */
export function digitRuns(text: string): Group[][] {
  const rest = text
    .replace(NOT_IDENTIFIERS, (other) => '~'.repeat(other.length))
    .replace(LOOKALIKE, (letter) => (/o/i.test(letter) ? '0' : '1'));
  const runs: Group[][] = [];
  let previousEnd = -Infinity;
  for (const { index: start, 0: digits } of rest.matchAll(/\d+/g)) {
    const joined = start - previousEnd <= MAX_SEPARATOR_LENGTH && SEPARATOR.test(rest.slice(previousEnd, start));
    if (!joined) runs.push([]);
    previousEnd = start + digits.length;
    runs.at(-1)?.push({ digits, start, end: previousEnd });
  }
  return runs;
}
