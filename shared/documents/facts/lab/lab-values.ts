import { findDurations } from '../../../text/durations';
import { COUNT_IN_WORDS, FIGURE, numberOf, SCALE } from '../../../text/numbers';
import { phrases } from '../../../text/phrases';
import { after, before, blankOut, findAll, type Match, type Span } from '../../../text/spans';
import { isRule, precisionOf } from '../bounds';
import type { Reading } from '../fact';
import type { Sentence } from '../plain-sentences';
import { type LabUnit, leadingUnit } from '../topics/lab-units';
import { type Analyte, findNames, measured, type Name, PLATELETS } from './analytes';

const NUMBER = new RegExp(String.raw`(?<![\w.^/]|\d,)(?:${FIGURE}|${COUNT_IN_WORDS}(?= (?:thousand|lakh|haza+r)))`);
const RANGE = new RegExp(`(?<![\\d.,])(?<low>${FIGURE})(?: ?${SCALE})? ?(?<joint>-|to) ?(?<high>${FIGURE})`);

/** A number in a sentence, with the unit that follows it. */
interface Written extends Match {
  unit?: LabUnit;
}

/** "36 to 52" is a range. "From 38,000 to 90,000" is a rise, "90,000 to 38,000" a fall, and "day 1 - 90,000" a reading. */
const findRanges = (text: string) =>
  findAll(RANGE, text).filter((range) => {
    const { low = '', joint, high = '' } = range.groups;
    const lead = before(text, range);
    if (joint === '-') return !/\b(?:day ?|d)$/.test(lead);
    return numberOf(low) < numberOf(high) && !/\b(?:from|day) $/.test(lead) && !/^\S+ ?[a-z]{1,8} to/.test(range.text);
  });

function findNumbers(text: string): Written[] {
  if (!NUMBER.test(text)) return [];
  const numbers: Written[] = [];
  for (const number of findAll(
    NUMBER,
    blankOut(text, [...findRanges(text), ...findDurations(text), ...findAll(NOT_A_RESULT, text)]),
  )) {
    const { unit, length = 0 } = leadingUnit(after(text, number)) ?? {};
    const end = number.end + length;
    // The 10 of "76 x 10^3" is part of a unit.
    if (number.start >= (numbers.at(-1)?.end ?? 0)) numbers.push({ ...number, end, unit });
  }
  return numbers;
}

/** Numbers that are never a result. */
const NOT_A_RESULT = new RegExp(
  [
    String.raw`\b(?:day|d|grade|bed|page|no\.?|sample|dose) ?[-:]? ?\d{1,2}\b(?![,.]\d)`,
    String.raw`(?:\brs\.?|₹|\binr) ?[\d,.]+|\b\d[\d,]{0,12} ?(?:/-|rupees)`,
    String.raw`\b\d{1,4}(?:\.\d)?[- ]?(?:st|nd|rd|th|hourly|units?|ml|litres?|times|[ap]m|bags?|pints?|y)\b`,
    String.raw`\b\d{1,2}:\d\d\b|\b(?:19|20)\d\d\b(?![,.]\d| ?/)`,
    String.raw`(?<![\d.] ?)[x*] ?10\^?\d|\(10\^?\d|\b10[\^³⁹]`, // a unit that stands apart
  ].join('|'),
);

/** A sentence with no name of its own continues the last one's series: "Day 2: 66,000", "It fell to 39,000". */
const CONTINUES = phrases(
  'counts?|fell|dropp*|lowest|repeat|result|value|rose|recover*|^(?:on )?(?:day ?|d)\\d+|^(?:on|at) (?:admission|discharge)',
);
/** How far after its name a number may stand. Platelets come in long series. */
const REACH = 45;

/** A chart labels the next reading with a letter or two: "SpO2 96 P 82". */
const OWN_INITIAL = /\b(?!to|of|at|on|is|or|se|d\b)[a-z]{1,2}[ :=-]{1,3}$/;
const PAIR = /\d\d ?\/ ?\d\d/;

function readNumber({ text, unit }: Written, analyte: Analyte): { value: number; slack: number } | null {
  const written = numberOf(text);
  const value = measured(analyte, written, unit);
  if (value === null) return null;
  const lastPlace = 10 ** -(text.split('.')[1]?.length ?? 0) * (analyte.topic === 'temperature' ? 1 : value / written);
  return { value, slack: value >= 10_000 ? Math.min(Math.max(lastPlace, 999), value / 8) : lastPlace * 0.99 };
}

function ownerOf(number: Written, names: Name[], text: string): Analyte | null | undefined {
  const next = names.find(({ start }) => start >= number.end);
  const last = names.findLast(({ end }) => end <= number.start);
  const isPlatelets = (name?: Name) => name?.analyte === PLATELETS;
  if (
    next &&
    isPlatelets(next) &&
    /^ (?:of )?$/.test(text.slice(number.end, next.start)) &&
    (!last?.analyte || number.unit === 'lakhs')
  )
    return next.analyte;
  if (!last) return undefined;
  const between = text.slice(last.end, number.start);
  if (/\d/.test(between) && OWN_INITIAL.test(between)) return null;
  // Where a blood pressure is written as a pair, a number that stands alone is something else.
  if (last.analyte?.topic === 'systolic_pressure' && PAIR.test(between) && !/^ ?\//.test(text.slice(number.end)))
    return null;
  return isPlatelets(last) || between.length <= REACH ? last.analyte : null;
}

const isPerVolume = ({ start, end, unit }: Written, text: string) =>
  unit !== undefined && unit in PLATELETS.units && /\/|per/.test(text.slice(start, end));

/** No other blood count runs this high, so a desk says just "the count". */
const MIN_UNNAMED_PLATELETS = 20_000;

function unnamedCount(number: Written, text: string): Analyte | null {
  const isCount = isPerVolume(number, text) || /(?<!colony |bacterial )\bcounts?\b/.test(before(text, number));
  return isCount &&
    (readNumber(number, PLATELETS)?.value ?? 0) >= MIN_UNNAMED_PLATELETS &&
    /[,a-z]|\d{5}/.test(text.slice(number.start, number.end))
    ? PLATELETS
    : null;
}

/** Measured values, in prose, in series and in tables. `datesOf` gives the stretches of a sentence that are dates. */
export function readLabValues(sentences: Sentence[], datesOf: (index: number) => Span[]): Reading[] {
  let series: Analyte | null = null;
  let columns: Name[] = [];
  return sentences.flatMap(({ text, locate }, index) => {
    const names = findNames(text);
    const numbers = findNumbers(blankOut(text, datesOf(index)));
    const isRow = names.length === 0 && columns.length > 1 && numbers.length >= columns.length;
    const isBare = !/[a-z]{5}/.test(text);
    const readings = numbers.flatMap((number, position): Reading[] => {
      const carried = isBare || isPerVolume(number, text) || CONTINUES.test(text) ? series : null;
      const owner = isRow
        ? columns[position - (numbers.length - columns.length)]?.analyte
        : ownerOf(number, names, text);
      const analyte = owner === undefined && !isRow ? (carried ?? unnamedCount(number, text)) : owner;
      const read = analyte && !isRule(text, number) && readNumber(number, analyte);
      if (!analyte || !read || (analyte === PLATELETS && /^\/\d/.test(text.slice(number.end)))) return [];
      return [
        {
          topic: analyte.topic,
          value: read.value,
          span: locate(number),
          ...precisionOf(text, number, read.value, read.slack),
        },
      ];
    });
    if (names.length > 0) columns = numbers.length === 0 ? names : [];
    if (names.length > 0) series = names.at(-1)?.analyte ?? null;
    else if (readings.some(({ topic }) => topic === PLATELETS.topic)) series = PLATELETS;
    else if (readings.length === 0 && !isBare) series = null;
    return readings;
  });
}
