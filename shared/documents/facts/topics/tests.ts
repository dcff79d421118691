import { phrases } from '../../../text/phrases';
import type { LabUnit } from './lab-units';
import { about, dayAfter, type Found, itsNumber, mentioned, stated, topic } from './topic';

/** How a measured thing is written: its name, then a number. */
export interface Measurement {
  /** The units that it is measured in, and what each is worth in the topic's own. */
  units: Partial<Record<LabUnit, number>>;
  /** A number outside this cannot be a value of it. */
  range: [least: number, most: number];
  /** Beside the name, these make it another test: "mean platelet volume", "urine sodium". */
  otherTest?: RegExp;
  /** What a number that is written with no unit is worth. */
  worthAlone?: (written: number) => number;
}

const measured = (unit: string, words: string, measurement: Partial<Measurement> & Pick<Measurement, 'range'>) => ({
  ...topic('number', unit),
  units: {},
  ...measurement,
  measuredAs: phrases(words),
});

/** A test that comes out positive or negative. */
const test = (words: string) => ({ ...topic('result'), testedAs: phrases(words) });

const CELLS = { cells: 1, thousands: 1000, 'billions/L': 1000, lakhs: 100_000 };
const PERCENT = { '%': 1 };
const NOT_BLOOD = 'urin*|csf|fluid|stool|spot';
const SALT = { units: { 'mmol/L': 1 }, otherTest: phrases(NOT_BLOOD) };

const RESULTS = {
  platelet_count: measured('/µL', 'platelets?(?! (?:transfus|concentrate))|thrombocyt*|apc|nadir|plc', {
    otherTest: phrases('mean|volume|vol|distribution|width|large|larger|immature|fraction|ratio|crit'),
    units: CELLS,
    range: [1000, 1_500_000],
    // Counters print cells in thousands, and Indian reports print platelets in lakhs.
    worthAlone: (written) => {
      if (written < 10 && !Number.isInteger(written)) return written * 100_000;
      return written >= 10 && written < 1000 ? written * 1000 : written;
    },
  }),
  white_cell_count: measured(
    '/µL',
    'wbcs?|w\\.b\\.c|tlc|tc|leu[ck]ocyt*|white (?:blood )?(?:cells?|count)|total count',
    {
      otherTest: phrases(NOT_BLOOD, 'differential|esterase'),
      units: CELLS,
      range: [500, 200_000],
      worthAlone: (written) => (written < 100 ? written * 1000 : written),
    },
  ),
  hba1c: measured('%', 'hb ?a1c|glyc(?:osyl)?ated (?:ha?emoglobin|hb)', { units: PERCENT, range: [3, 20] }),
  haemoglobin: measured(' g/dL', 'ha?emoglobin|hb|hgb', {
    otherTest: phrases('mean|corpuscular|cell|fo?etal|reticulocyte|a1c|a2'),
    units: { 'g/dL': 1, 'g/L': 0.1, ...PERCENT }, // Wards write "Hb 11%" for "11 gm%".
    range: [2, 22],
  }),
  haematocrit: measured('%', 'ha?ematocrit|hct|pcv|p\\.c\\.v|packed cell volume', {
    units: PERCENT,
    range: [12, 70],
  }),
  creatinine: measured(' mg/dL', 'creat*(?<!create|created|creating)', {
    otherTest: phrases(NOT_BLOOD, 'clearance|ratio|kinase|phosphokinase'),
    units: { 'mg/dL': 1, 'µmol/L': 1 / 88.4 },
    range: [0.2, 25],
  }),
  sodium: measured(' mmol/L', 'sodium|na', { ...SALT, range: [100, 175] }),
  potassium: measured(' mmol/L', 'potassium', { ...SALT, range: [1.5, 9] }),
  bilirubin: measured(' mg/dL', 'bilirubin', {
    otherTest: phrases(NOT_BLOOD, '(?:in)?direct|(?:un)?conjugated'),
    units: { 'mg/dL': 1, 'µmol/L': 1 / 17.1 },
    range: [0.1, 45],
  }),
  crp: measured(' mg/L', 'crp|c[- ]reactive protein', { units: { 'mg/L': 1, 'mg/dL': 10 }, range: [0.1, 600] }),
  oxygen_saturation: measured('%', 'spo2|sp02|saturations?|sats?|desaturat*|oxygen levels?', {
    otherTest: phrases('transferrin|iron'),
    units: PERCENT,
    range: [40, 100],
  }),
  temperature: measured(' °F', 'temp|temperature|fever|febrile|tmax', {
    range: [95, 109],
    worthAlone: (written) => (written < 45 ? written * 1.8 + 32 : written),
  }),
  systolic_pressure: measured(' mmHg', 'bp|blood pressure|hypotensi*|systolic', {
    range: [50, 260],
  }),
  pulse: measured(' a minute', 'pulse(?! pressure| oxi*)|pr|heart rate', { range: [30, 220] }),
  ejection_fraction: measured('%', 'lvef|ef|ejection fraction', {
    units: PERCENT,
    range: [10, 80],
  }),
  bmi: measured('', 'bmi|body mass index', { range: [12, 80] }),

  ns1_result: test('ns1|dengue (?:antigen|ag)'),
  igm_result: test('igm|typhidot'),
  widal_result: test('widal'),
  blood_culture_result: test(
    'blood (?:cultures?|c/s)|culture(?=[- ](?:proven|positive|confirmed) (?:typhoid|enteric))',
  ),
  urine_culture_result: test('urine (?:cultures?|c/s)'),
  malaria_result: test('malarial? (?:antigen|test|card|rdt)|smear|mp|(?<!no )malarial? parasites?'),
  falciparum_result: test('falciparum'),
  troponin_result: test('trop(?:onin)?'),
  alcohol_result: test('(?:blood|breath) alcohol|alcohol (?:test|level|screen)|breathaly*|ethanol'),
};

const GRADES = ['i', 'ii', 'iii', 'iv', 'one', 'two', 'three', 'four'];
const GRADE = '(?:[1-4]|iv|i{1,3}|one|two|three|four)';
/** Grade 3 or 4. */
const SEVERE_GRADE = { value: () => 3.5, slack: 0.5 };
const OPINION = '(?:impression|conclusion|opinion)';
const NARROWING = 'stenosis|block*|occlu*|lesion|narrowing';
export const STONE = '(?:calcul(?:us|i)|(?:gall)?stones?)';
const SIZE = String.raw`(?<number>\d{1,2}(?:\.\d)?)(?: ?x ?[\d.]+)? ?(?:mm|(?<cm>cm))`;

const millimetres = (found: Found) => itsNumber(found) * (found.groups.cm ? 10 : 1);

/** What laboratories, charts and scans find. */
export const TESTS = {
  ...about('result', RESULTS),
  arthritis_grade: mentioned(
    topic('number'),
    {
      says: `(?:grade|kl|stage)[- .:]{0,3}(?:${GRADE} ?(?:-|to|/) ?)?(?<grade>${GRADE})`,
      onlyWith: 'osteoarthr*|oa|knees?|kellgren|kl|joint|tkr|physiotherapy|osteophytes?',
      value: ({ groups: { grade = '' } }) => Number(grade) || (GRADES.indexOf(grade) % 4) + 1,
    },
    { says: '(?:severe|advanced|end[- ]stage) (?:oa|osteoarthritis)(?! ~ grade)', ...SEVERE_GRADE },
  ),
  stenosis: mentioned(
    topic('number', '%'),
    { says: `(?<number>\\d{2,3}) ?% (?:\\w+ ){0,2}(?:${NARROWING})`, value: itsNumber },
    { says: `(?:${NARROWING}|lad|rca|lcx) ~ (?<number>\\d{2,3}) ?%`, value: itsNumber },
  ),
  dioptres: mentioned(topic('number', ' dioptres'), {
    says: String.raw`(?<number>\d{1,2}(?:\.\d\d?)?) ?(?:diopt*|ds|d(?= sph|[.,]| in|$))`,
    onlyWith: 'diopt*|myopi*|refracti*|lasik',
    value: itsNumber,
  }),
  ...about('specimen', {
    stone_size: mentioned(
      topic('number', ' mm'),
      { says: `${SIZE} ~ ${STONE}`, value: millimetres, slack: 1 },
      { says: `${STONE} ~ ${SIZE}`, value: millimetres, slack: 1 },
    ),
    /** Which test a report of a general kind is of. */
    test_named: stated('word', {
      asWritten: true,
      says: /^(?:\S+ ){0,2}?(?<test>histopathology|biopsy|(?:blood|urine|pus|sputum) culture|ultrasound|USG|TVS|MRI|(?:HR|NC|CE)?CT|angiogra(?:m|phy)|echo(?:cardiogra(?:m|phy))?|ECG|MRCP|A-scan|mammogra(?:m|phy)|doppler|endoscopy)\b/i,
      value: ({ groups: { test = '' } }) => (test.length <= 4 || test.includes('-') ? test : test.toLowerCase()),
    }),
    sample_taken_on: stated('day', {
      says: 'collected|collection|sample (?:date|taken|drawn)|^date(?! of)',
      value: dayAfter,
    }),
    impression: stated('present', {
      says: `${OPINION} {0,2}[:-]|${OPINION}(?=[:-])|grade[ -](?:3|4|iii|iv)|bone[- ]on[- ]bone|fractur*|consolidation*`,
      unless: `normal study|within normal|unremarkable|no (?:significant |obvious )?abnormal*|${OPINION}\\W+(?:normal|no)`,
      negatable: true,
    }),
  }),
};
