import { COUNT_IN_WORDS, countOf } from './counts';
import { anyOf, findAll, type Span } from './phrases';

export interface LengthOfTime extends Span {
  hours: number;
  /** What its rounding allows: "a month" may be 28 days or 33. */
  slackHours: number;
}

export const HOURS_A_DAY = 24;

/** Hours in each unit, and the slack of a whole number of them. */
const UNITS: Record<string, [hours: number, slack: number]> = {
  h: [1, 3],
  d: [24, 24],
  n: [24, 24],
  w: [168, 96],
  f: [336, 72],
  m: [720, 192],
  y: [8760, 8760],
};

const HALF = '(?: and (?:a )?half| ?½| 1/2)';
const LENGTH = new RegExp(
  String.raw`(?<![\w/.,:])(?<count>\d{1,3}(?:\.\d+)?|${COUNT_IN_WORDS})(?<half>${HALF})?` +
    String.raw`(?: ?(?:-|to|or) ?\d{1,3})?(?: of)?[- ]?` + // of "6-8 weeks", only the six are sure
    '(?:(?:full|whole|more|further|continuous|consecutive|complete|straight|long|additional) )?' +
    String.raw`(?<unit>(?:hour|day|night|week|fortnight|month|year)s?|(?<=\d)[hd])\b(?<halfAfter>${HALF})?`,
);

/** "six weeks", "1.5 months", "a month and a half", "dedh mahina", "5 weeks and 3 days". */
export function findLengthsOfTime(text: string): LengthOfTime[] {
  const lengths: (LengthOfTime & { unitHours: number })[] = [];
  for (const { start, end, groups } of findAll(LENGTH, text)) {
    const [unitHours, slackHours] = UNITS[groups.unit?.charAt(0) ?? ''] ?? [0, 0];
    const hours = (countOf(groups.count ?? '') + (groups.half || groups.halfAfter ? 0.5 : 0)) * unitHours;
    const last = lengths.at(-1);
    if (last && last.unitHours > unitHours && /^ (?:and )?$/.test(text.slice(last.end, start))) {
      Object.assign(last, { end, hours: last.hours + hours, slackHours, unitHours });
    } else lengths.push({ start, end, hours, slackHours, unitHours });
  }
  return lengths;
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const NTH_DAY = new RegExp(
  String.raw`\b(?:(?<digits>\d{1,2})(?:st|nd|rd|th) day|day[- ](?<after>\d{1,2})|(?<word>${anyOf(...ORDINALS)}) day` +
    String.raw`|(?<next>(?:next|following) (?:day|morning)|agle days)|same (?:day|night|evening)|day of admission)\b`,
);

/** "On the third day" as the time since the first: two days, give or take one. */
export const findNthDays = (text: string): LengthOfTime[] =>
  findAll(NTH_DAY, text).map(({ start, end, groups: { digits, after, word, next } }) => {
    const nth = Number(digits ?? after ?? (word ? ORDINALS.indexOf(word) + 1 : next ? 2 : 1));
    return { start, end, hours: Math.max(0, nth - 1) * HOURS_A_DAY, slackHours: HOURS_A_DAY };
  });
