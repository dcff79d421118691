import { COUNT_IN_WORDS, numberOf } from '../../text/numbers';
import { phrases } from '../../text/phrases';
import { before, blankOut, findAll, type Match, type Span } from '../../text/spans';
import { ANALYTES, type Analyte, OTHER_NAMES, PLATELETS } from './analytes';
import { isRule, precisionOf } from './bounds';
import type { Sentence } from './plain-sentences';
import type { Reading } from './topics';

const DIGITS = String.raw`\d{1,3}(?:,\d{2,3}){1,3}|\d{1,7}(?:\.\d{1,3})?`;
const LAKH = String.raw`(?:lakhs?|lacs?|l)\b|x? ?10\^?5`;
const THOUSAND = String.raw`(?:k|thousand|thou|haza+r)\b|[x*]? ?10(?:\^|\*|e)?[39³⁹]|x ?1000`;
const NUMBER = new RegExp(
  String.raw`(?<![\w.^/]|\d,)(?<digits>${DIGITS}|${COUNT_IN_WORDS}(?= (?:thousand|lakh|haza+r)))(?: ?(?:(?<lakh>${LAKH})|(?<thousand>${THOUSAND})))?(?<perVolume> ?(?:cells ?)?(?:/|per )(?:c\.?u?\.? ?mm|ul|mcl|micro|mm3))?`,
);

/** Numbers that are never a result. */
const NOT_A_RESULT = new RegExp(
  [
    String.raw`(?:${DIGITS}) ?(?:-|to(?= [\d,.]+(?: ?\w+)?\))) ?(?:${DIGITS})(?<!\b(?:day ?|d)\d{1,2} ?- ?[\d,.]+)`, // a normal range
    String.raw`\b(?:day|d|grade|bed|page|no\.?|sample|dose) ?[-:]? ?\d{1,2}\b(?![,.]\d)`,
    String.raw`(?:\brs\.?|₹|\binr) ?[\d,.]+|\b\d[\d,]{0,12} ?(?:/-|rupees)`,
    String.raw`\b\d{1,4}(?:\.\d)?[- ]?(?:st|nd|rd|th|days?|hours?|hourly|weeks?|months?|years?|units?|ml|litres?|times|[ap]m|bags?|pints?|y)\b`,
    String.raw`\b\d{1,2}:\d\d\b|\b(?:19|20)\d\d\b(?![,.]\d| ?/)`,
    String.raw`(?<![\d.] ?)[x*] ?10\^?\d|\(10\^?\d`, // a unit in a heading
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

interface Name extends Span {
  analyte: Analyte | null;
}

function readNumber({ groups }: Match, analyte: Analyte): { value: number; slack: number } | null {
  const digits = (groups.digits ?? '').replaceAll(',', '');
  const written = numberOf(digits);
  const scale = groups.lakh ? 100_000 : groups.thousand ? 1000 : null;
  const value = Math.round((scale ? written * scale : (analyte.convert?.(written) ?? written)) * 100) / 100;
  if (value < analyte.range[0] || value > analyte.range[1]) return null;
  const lastPlace =
    10 ** -(digits.split('.')[1]?.length ?? 0) * (analyte.topic === 'temperature' ? 1 : value / written);
  return { value, slack: value >= 10_000 ? Math.min(Math.max(lastPlace, 999), value / 8) : lastPlace * 0.99 };
}

const namesIn = (text: string): Name[] =>
  [
    ...ANALYTES.flatMap((analyte) => findAll(analyte.name, text).map((span) => ({ ...span, analyte }))),
    ...findAll(OTHER_NAMES, text).map((span) => ({ ...span, analyte: null })),
  ].sort((a, b) => a.start - b.start);

function ownerOf(number: Match, names: Name[], text: string): Analyte | null | undefined {
  const next = names.find(({ start }) => start >= number.end);
  const last = names.findLast(({ end }) => end <= number.start);
  const isPlatelets = (name?: Name) => name?.analyte === PLATELETS;
  if (
    next &&
    isPlatelets(next) &&
    /^ (?:of )?$/.test(text.slice(number.end, next.start)) &&
    (!last?.analyte || number.groups.lakh)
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

/** No other blood count runs this high, so a desk says just "the count". */
const MIN_UNNAMED_PLATELETS = 20_000;

function unnamedCount(number: Match, text: string): Analyte | null {
  const isCount = number.groups.perVolume || /(?<!colony |bacterial )\bcounts?\b/.test(before(text, number));
  return isCount &&
    (readNumber(number, PLATELETS)?.value ?? 0) >= MIN_UNNAMED_PLATELETS &&
    /[,a-z]|\d{5}/.test(number.text)
    ? PLATELETS
    : null;
}

/** Measured values, in prose, in series and in tables. `datesOf` gives the stretches of a sentence that are dates. */
export function readLabValues(sentences: Sentence[], datesOf: (index: number) => Span[]): Reading[] {
  let series: Analyte | null = null;
  let columns: Name[] = [];
  return sentences.flatMap(({ text, locate }, index) => {
    const names = namesIn(text);
    const undated = blankOut(text, datesOf(index));
    const numbers = findAll(NUMBER, blankOut(undated, findAll(NOT_A_RESULT, undated)));
    const isRow = names.length === 0 && columns.length > 1 && numbers.length >= columns.length;
    const isBare = !/[a-z]{5}/.test(text);
    const readings = numbers.flatMap((number, position): Reading[] => {
      const carried = isBare || number.groups.perVolume || CONTINUES.test(text) ? series : null;
      const owner = isRow
        ? columns[position - (numbers.length - columns.length)]?.analyte
        : ownerOf(number, names, text);
      const analyte = owner === undefined && !isRow ? (carried ?? unnamedCount(number, text)) : owner;
      const read = analyte && !isRule(text, number) && readNumber(number, analyte);
      if (!analyte || !read || (analyte === PLATELETS && /^(?:%|\/\d)/.test(text.slice(number.end)))) return [];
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
