/** Phrases for the tables by which a paper can be told when it has no title. They follow the syntax in `signs.ts`. */

const REST_OF_LINE = '[^\\n]{0,80}';
/** Two lines in a row that both have this shape. */
const twice = (row: string) => `${row}${REST_OF_LINE}\\n[^\\n]{0,30}?\\b${row}`;

const TIME = '\\d\\d?(?:[:.]?\\d\\d| [ap]m)\\b';
const BLOOD_PRESSURE = '\\d{2,3}/\\d\\d\\b';
const FAHRENHEIT = '(?:9\\d|10\\d)\\.\\d';
const VITAL_SIGN = '(?:temp|pulse|pr|hr|bp|b\\.p|resp|rr|spo2)\\b';
export const VITALS_HEADS = `${VITAL_SIGN}[^\\d\\n]{1,40}${VITAL_SIGN}[^\\d\\n]{1,30}${VITAL_SIGN}`;
export const TIMED_PRESSURES = twice(`${TIME}[^\\n]{1,60}${BLOOD_PRESSURE}`);
export const TEMPERATURES = twice(`${FAHRENHEIT}[^\\n]{0,40}${BLOOD_PRESSURE}`);

const FLUID = '(?:ns|rl|dns|saline|ringer|dextrose)\\b';
export const FLUID_ROWS = twice(`${FLUID}[^\\n]{0,30}\\d{3}`);

const MEDICINE = '(?:tab|cap|syp|syr|inj)\\b';
export const DOSED_MEDICINES = twice(`${MEDICINE}[^\\n]{0,70}\\b(?:days?|weeks?|months?|od|bd|tds|sos|hs)`);
export const PRICED_MEDICINES = twice(`${MEDICINE}[^\\n]{0,70}\\d\\.\\d\\d`);

const UNIT = '(?:[mµun]?g/[dm]?l|mmol/l|meq/l|i?u/m?l|/ cu mm|/[uµ]l|fl|%)';
const RANGE = '\\d\\s?(?:-|to|–)\\s?\\d+';
/** `129 mmol/L (135-145)`. */
export const RESULTS_WITH_RANGES = `\\d ${UNIT}[^\\n]{0,14}${RANGE} ... ${RANGE}`;

const LINE_START = '(?<=^|\\n)';
export const SEROLOGY_ROW = `${LINE_START}(?:dengue )?(?:ns 1|ig[mg])[^\\n.]{0,40}(?:positive|negative|reactive|detected)`;
export const PLATELET_ROW = `${LINE_START}(?:platelet|plt)s?(?: count)?(?: [^\\n)]{1,14}\\))? \\d`;

export const CHARGE_HEADS = '(?:service|particular|description|item)s? .. (?:qty|unit|rate) .. (?:amount|amt|total)';
export const DAILY_NOTES =
  '(?:day|pod|d) \\d ... \\n[^\\n]{0,25}(?:day|pod|d) \\d\\b .. (?:febrile|continue|inj|better|stable|pain)';

const DATE = '\\d\\d?[/.-]\\d\\d?(?:[/.-]\\d{2,4})?';
/** `Date  Hb  PCV  Plt`, over a row a day. */
export const COUNT_HEADS =
  '(?:hb|pcv|hct|wbc|tlc)\\b[^\\d\\n]{1,30}(?:plt|platelet)s?[^\\d\\n]{0,30}\\n[^\\n]{0,20}\\d';
const DATED_CHARGE = `${DATE} [a-z][^\\n]{1,50}\\s\\d\\d?\\s{1,20}[\\d,.]{2,10}`;
export const DATED_CHARGES = `${DATED_CHARGE}\\n${DATED_CHARGE}\\n${DATED_CHARGE}`;
const TIMED_NOTE = `${DATE} ${TIME} [a-z]{3}[^\\n]{25,200}`;
export const TIMED_NOTES = `${TIMED_NOTE}\\n${TIMED_NOTE}`;
