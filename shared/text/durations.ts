import { HOURS_A_DAY } from './dates';
import { COUNT_IN_WORDS, numberOf } from './numbers';
import { anyOf } from './phrases';
import { findAll, type Span } from './spans';

export interface Duration extends Span {
  hours: number;
  /** What its rounding allows: "a month" may be 28 days or 33. */
  slackHours: number;
}

/** As a length that someone states. A year is twelve such months, so that "2 years" and "24 months" are equal. */
export const DAYS_A_MONTH = 30;

/** By a unit's first letter: its hours, and the slack of a whole number of them. */
const UNITS: Record<string, [hours: number, slack: number]> = {
  h: [1, 3],
  d: [24, 24],
  n: [24, 24],
  w: [168, 96],
  f: [336, 72],
  m: [720, 192],
  y: [8640, 8640],
};

const HALF = '(?: and (?:a )?half| ?½| 1/2)';
const UNIT = /(?:h(?:ou)?r|day|night|w(?:ee)?k|fortnight|m(?:on)?th|y(?:ea)?r)s?|(?<=\d)[hd]/.source;
const DURATION = new RegExp(
  [
    String.raw`(?<![\w/]|\d[.,:])(?<count>\d{1,3}(?:\.\d+)?|${COUNT_IN_WORDS})(?<half>${HALF})?`,
    String.raw`(?: \([\w -]{1,20}\))?`, // "six (6) weeks"
    String.raw`(?: ?(?:-|to|or) ?\d{1,3})?(?: of)?[- ]?`, // of "6-8 weeks", only the six are sure
    '(?:(?:full|whole|more|further|continuous|consecutive|completed?|straight|long|additional) )?',
    String.raw`(?<unit>${UNIT})\b(?<halfAfter>${HALF})?`,
  ].join(''),
  'i',
);

/** "six weeks", "1.5 months", "48 hrs", "a month and a half", "5 weeks and 3 days". */
export function findDurations(text: string): Duration[] {
  const durations: (Duration & { unitHours: number })[] = [];
  for (const { start, end, groups } of findAll(DURATION, text)) {
    const [unitHours, slackHours] = UNITS[groups.unit?.charAt(0).toLowerCase() ?? ''] ?? [0, 0];
    const hours = (numberOf(groups.count ?? '') + (groups.half || groups.halfAfter ? 0.5 : 0)) * unitHours;
    const last = durations.at(-1);
    if (last && last.unitHours > unitHours && /^ (?:and )?$/.test(text.slice(last.end, start))) {
      Object.assign(last, { end, hours: last.hours + hours, slackHours, unitHours });
    } else durations.push({ start, end, hours, slackHours, unitHours });
  }
  return durations;
}

/** "Twice a day" and "Rs 4,000 a day" are rates. */
const RATE = /^an? \w+$/i;

/** The first length of time that a text counts out, in days. */
export function daysIn(text: string): number | null {
  const first = findDurations(text).find(({ start, end }) => !RATE.test(text.slice(start, end)));
  return first ? first.hours / HOURS_A_DAY : null;
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const NTH_DAY = new RegExp(
  `\\b${anyOf(
    /(?<digits>\d{1,2})(?:st|nd|rd|th) day|day[- ](?<after>\d{1,2})/,
    `(?<word>${anyOf(...ORDINALS)}) day`,
    /(?<next>(?:next|following) (?:day|morning)|agle days)|same (?:day|night|evening)|day of admission/,
  )}\\b`,
);

/** "On the third day", in lower case, as the time since the first: two days, give or take one. */
export const findNthDays = (text: string): Duration[] =>
  findAll(NTH_DAY, text).map(({ start, end, groups: { digits, after, word, next } }) => {
    const nth = Number(digits ?? after ?? (word ? ORDINALS.indexOf(word) + 1 : next ? 2 : 1));
    return { start, end, hours: Math.max(0, nth - 1) * HOURS_A_DAY, slackHours: HOURS_A_DAY };
  });
