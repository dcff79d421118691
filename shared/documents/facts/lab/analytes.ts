import { phrases } from '../../../text/phrases';
import { findAll, type Span } from '../../../text/spans';
import type { LabUnit } from '../topics/lab-units';
import type { Measurement } from '../topics/tests';
import { topicsWith, type ValueTopic } from '../topics/topics';

export interface Analyte extends Measurement {
  topic: ValueTopic;
  measuredAs: RegExp;
}

const ANALYTES: Analyte[] = topicsWith('measuredAs');
export const PLATELETS = ANALYTES.find(({ topic }) => topic === 'platelet_count') as Analyte;

/** Names whose numbers are not kept, but which end the run of numbers that belong to the name before. */
const OTHER_NAMES = phrases(
  'rbc|mcv|mchc?|rdw|mpv|pdw|pct|esr|(?:neutro|eosino|baso)phils?|(?:lympho|mono)cytes?|sgot|sgpt|alt|ast|urea|glucose|sugar',
  'pulse (?:pressure|oxi*)|hr|rr|resp*|chloride|albumin|ns1|igm|igg|widal|titre|weight|age',
  'bill*|claim*|amount|charges?|cost|uhid|ip no|reg|phone|fluids?',
);

/** The name of a test. `analyte` is `null` for one whose values are not kept. */
export interface Name extends Span {
  analyte: Analyte | null;
}

/** How many characters on either side of a name can qualify it. */
const NAME_REACH = 24;

/** A name with the two words on either side of it. */
const withNeighbours = (text: string, { start, end }: Span) =>
  (/(?:[a-z]+ ){0,2}$/.exec(text.slice(Math.max(0, start - NAME_REACH), start))?.[0] ?? '') +
  (/^(?:[ ,(-]{1,3}[a-z][a-z\d]*){0,2}/.exec(text.slice(end, end + NAME_REACH))?.[0] ?? '');

/** The names in plain text, in order. */
export function findNames(text: string): Name[] {
  const names: Name[] = [];
  for (const analyte of ANALYTES) {
    for (const span of findAll(analyte.measuredAs, text)) {
      names.push({ ...span, analyte: analyte.otherTest?.test(withNeighbours(text, span)) ? null : analyte });
    }
  }
  for (const span of findAll(OTHER_NAMES, text)) names.push({ ...span, analyte: null });
  return names.sort((a, b) => a.start - b.start).filter(({ start }, index) => start >= (names[index - 1]?.end ?? 0));
}

/** A written number in the topic's own unit. `null` unless the test, the number and the unit fit each other. */
export function measured({ units, range, worthAlone }: Analyte, written: number, unit?: LabUnit): number | null {
  // "42 /cumm" under a heading of thousands is common, so that unit alone does not fix the scale.
  const isAlone = !unit || (unit === 'cells' && unit in units);
  const worth = isAlone ? (worthAlone?.(written) ?? written) : written * (units[unit] ?? Number.NaN);
  const value = Math.round(worth * 100) / 100;
  return value >= range[0] && value <= range[1] ? value : null;
}
