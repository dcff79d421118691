import { phrases } from '../../text/phrases';
import type { Topic } from './topics';

export interface Analyte {
  topic: Topic;
  name: RegExp;
  /** A number outside this cannot be a value of it. */
  range: [least: number, most: number];
  /** The number as written, in the topic's own unit. */
  convert?: (written: number) => number;
}

/** Counters print cells in thousands, and Indian reports print platelets in lakhs, often with the unit elsewhere. */
const cells = (written: number) => (written < 100 ? written * 1000 : written);
const platelets = (written: number) => {
  if (written < 10 && !Number.isInteger(written)) return written * 100_000;
  return written >= 10 && written < 1000 ? written * 1000 : written;
};

export const PLATELETS: Analyte = {
  topic: 'platelet_count',
  name: phrases('platelets?(?! (?:transfus|concentrate))|thrombocyt*|apc|nadir|plc'),
  range: [1000, 1_500_000],
  convert: platelets,
};

/** Things that are measured, and written as a name and then a number. */
export const ANALYTES: Analyte[] = [
  PLATELETS,
  {
    topic: 'white_cell_count',
    name: phrases('wbc|tlc|tc|leu[ck]ocyt*|white (?:blood )?(?:cells?|count)|total count'),
    range: [500, 200_000],
    convert: cells,
  },
  { topic: 'haemoglobin', name: phrases('ha?emoglobin|hb|hgb'), range: [2, 22] },
  { topic: 'haematocrit', name: phrases('ha?ematocrit|hct|pcv'), range: [12, 70] },
  { topic: 'creatinine', name: phrases('creat*(?<!create|created|creating)'), range: [0.2, 25] },
  { topic: 'sodium', name: phrases('sodium|na'), range: [100, 175] },
  { topic: 'potassium', name: phrases('potassium'), range: [1.5, 9] },
  { topic: 'bilirubin', name: phrases('bilirubin'), range: [0.1, 45] },
  { topic: 'crp', name: phrases('crp|c-reactive protein'), range: [0.1, 600] },
  { topic: 'hba1c', name: phrases('hba1c'), range: [3, 20] },
  {
    topic: 'oxygen_saturation',
    name: phrases('spo2|sp02|saturations?|sats?|desaturat*|oxygen levels?'),
    range: [40, 100],
  },
  {
    topic: 'temperature',
    name: phrases('temp|temperature|fever|febrile|tmax'),
    range: [95, 109],
    convert: (written) => (written < 45 ? written * 1.8 + 32 : written),
  },
  { topic: 'systolic_pressure', name: phrases('bp|blood pressure|hypotensi*|systolic'), range: [50, 260] },
  { topic: 'pulse', name: phrases('pulse(?! pressure| oxi*)|pr|heart rate'), range: [30, 220] },
  { topic: 'ejection_fraction', name: phrases('lvef|ef|ejection fraction'), range: [10, 80] },
  { topic: 'bmi', name: phrases('bmi|body mass index'), range: [12, 80] },
];

/** Names whose numbers are not kept, but which end the run of numbers that belong to the name before. */
export const OTHER_NAMES = phrases(
  'rbc|mcv|mchc?|rdw|mpv|pdw|esr|neutrophils?|lymphocytes?|eosinophils?|monocytes?|sgot|sgpt|alt|ast|urea|glucose|sugar',
  'pulse (?:pressure|oxi*)|hr|rr|resp*|chloride|albumin|ns1|igm|igg|widal|titre|weight|age|bill*|claim*|amount|charges?|cost|uhid|ip no|reg|phone|fluids?',
);
