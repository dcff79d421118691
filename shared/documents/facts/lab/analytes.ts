import { phrases } from '../../../text/phrases';
import { findAll, type Span } from '../../../text/spans';
import type { ValueTopic } from '../topics';
import type { LabUnit } from './units';

export interface Analyte {
  topic: ValueTopic;
  name: RegExp;
  /** Beside the name, these make it another test: "mean platelet volume", "urine sodium". */
  otherTest?: RegExp;
  /** The units that it is measured in, and what each is worth in the topic's own. */
  units: Partial<Record<LabUnit, number>>;
  /** A number outside this cannot be a value of it. */
  range: [least: number, most: number];
  /** What a number that is written with no unit is worth. */
  worthAlone?: (written: number) => number;
}

const CELLS = { cells: 1, thousands: 1000, 'billions/L': 1000, lakhs: 100_000 };
const PERCENT = { '%': 1 };
const NOT_BLOOD = 'urin*|csf|fluid|stool|spot';

export const PLATELETS: Analyte = {
  topic: 'platelet_count',
  name: phrases('platelets?(?! (?:transfus|concentrate))|thrombocyt*|apc|nadir|plc'),
  otherTest: phrases('mean|volume|vol|distribution|width|large|larger|immature|fraction|ratio|crit'),
  units: CELLS,
  range: [1000, 1_500_000],
  // Counters print cells in thousands, and Indian reports print platelets in lakhs.
  worthAlone: (written) => {
    if (written < 10 && !Number.isInteger(written)) return written * 100_000;
    return written >= 10 && written < 1000 ? written * 1000 : written;
  },
};

/** Things that are measured, and written as a name and then a number. */
export const ANALYTES: Analyte[] = [
  PLATELETS,
  {
    topic: 'white_cell_count',
    name: phrases('wbcs?|w\\.b\\.c|tlc|tc|leu[ck]ocyt*|white (?:blood )?(?:cells?|count)|total count'),
    otherTest: phrases(NOT_BLOOD, 'differential|esterase'),
    units: CELLS,
    range: [500, 200_000],
    worthAlone: (written) => (written < 100 ? written * 1000 : written),
  },
  {
    topic: 'hba1c',
    name: phrases('hb ?a1c|glyc(?:osyl)?ated (?:ha?emoglobin|hb)'),
    units: PERCENT,
    range: [3, 20],
  },
  {
    topic: 'haemoglobin',
    name: phrases('ha?emoglobin|hb|hgb'),
    otherTest: phrases('mean|corpuscular|cell|fo?etal|reticulocyte|a1c|a2'),
    units: { 'g/dL': 1, 'g/L': 0.1, ...PERCENT }, // Wards write "Hb 11%" for "11 gm%".
    range: [2, 22],
  },
  {
    topic: 'haematocrit',
    name: phrases('ha?ematocrit|hct|pcv|p\\.c\\.v|packed cell volume'),
    units: PERCENT,
    range: [12, 70],
  },
  {
    topic: 'creatinine',
    name: phrases('creat*(?<!create|created|creating)'),
    otherTest: phrases(NOT_BLOOD, 'clearance|ratio|kinase|phosphokinase'),
    units: { 'mg/dL': 1, 'µmol/L': 1 / 88.4 },
    range: [0.2, 25],
  },
  {
    topic: 'sodium',
    name: phrases('sodium|na'),
    otherTest: phrases(NOT_BLOOD),
    units: { 'mmol/L': 1 },
    range: [100, 175],
  },
  {
    topic: 'potassium',
    name: phrases('potassium'),
    otherTest: phrases(NOT_BLOOD),
    units: { 'mmol/L': 1 },
    range: [1.5, 9],
  },
  {
    topic: 'bilirubin',
    name: phrases('bilirubin'),
    otherTest: phrases(NOT_BLOOD, '(?:in)?direct|(?:un)?conjugated'),
    units: { 'mg/dL': 1, 'µmol/L': 1 / 17.1 },
    range: [0.1, 45],
  },
  { topic: 'crp', name: phrases('crp|c[- ]reactive protein'), units: { 'mg/L': 1, 'mg/dL': 10 }, range: [0.1, 600] },
  {
    topic: 'oxygen_saturation',
    name: phrases('spo2|sp02|saturations?|sats?|desaturat*|oxygen levels?'),
    otherTest: phrases('transferrin|iron'),
    units: PERCENT,
    range: [40, 100],
  },
  {
    topic: 'temperature',
    name: phrases('temp|temperature|fever|febrile|tmax'),
    units: {},
    range: [95, 109],
    worthAlone: (written) => (written < 45 ? written * 1.8 + 32 : written),
  },
  { topic: 'systolic_pressure', name: phrases('bp|blood pressure|hypotensi*|systolic'), units: {}, range: [50, 260] },
  { topic: 'pulse', name: phrases('pulse(?! pressure| oxi*)|pr|heart rate'), units: {}, range: [30, 220] },
  { topic: 'ejection_fraction', name: phrases('lvef|ef|ejection fraction'), units: PERCENT, range: [10, 80] },
  { topic: 'bmi', name: phrases('bmi|body mass index'), units: {}, range: [12, 80] },
];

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
export const findNames = (text: string): Name[] =>
  [
    ...ANALYTES.flatMap((analyte) =>
      findAll(analyte.name, text).map((span) => ({
        ...span,
        analyte: analyte.otherTest?.test(withNeighbours(text, span)) ? null : analyte,
      })),
    ),
    ...findAll(OTHER_NAMES, text).map((span) => ({ ...span, analyte: null })),
  ]
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, index, names) => start >= (names[index - 1]?.end ?? 0));

/** A written number in the topic's own unit. `null` unless the test, the number and the unit fit each other. */
export function measured({ units, range, worthAlone }: Analyte, written: number, unit?: LabUnit): number | null {
  // "42 /cumm" under a heading of thousands is common, so that unit alone does not fix the scale.
  const isAlone = !unit || (unit === 'cells' && unit in units);
  const worth = isAlone ? (worthAlone?.(written) ?? written) : written * (units[unit] ?? Number.NaN);
  const value = Math.round(worth * 100) / 100;
  return value >= range[0] && value <= range[1] ? value : null;
}
