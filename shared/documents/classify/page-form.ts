import { findDays } from '../../text/parse-day';

/** How a text is built, whatever it is about. */
export interface Form {
  /** It is long, and made out to nobody: it has no particulars, no sums, no results, no greeting and no signature. */
  impersonal: boolean;
  /** It is impersonal, and lays down conditions in running prose, as a contract does. */
  terms: boolean;
  /** It speaks of insurance throughout. */
  ofInsurance: boolean;
  /** It is written in sentences, and not in fields and rows. */
  prose: boolean;
  greets: boolean;
  signsOff: boolean;
  /** How many names, ages, numbers and dates it is filled in with. */
  particulars: number;
  /** How many of its lines give a sum of money or a measured result, outside a sentence. */
  figureRows: number;
}

/** A slip, or the head of a page, is too short to have a form. */
const MIN_WORDS = 60;
/** One date or field may be a print date or a registration number. */
const MAX_PARTICULARS = 1;
const MAX_FIGURE_ROWS = 2;
/** A line with this many words is running prose, and a figure in it is only mentioned. */
const PROSE_WORDS = 10;
/** Real wordings have 4 to 13 of these words in a hundred, and a patient's papers seldom have 3. */
const MIN_CONDITION_SHARE = 0.035;
const MIN_INSURANCE_SHARE = 0.02;
const MIN_JOINING_SHARE = 0.2;

const JOINING_WORDS = new Set('the of to and in is are was for with on by that it we you your has have'.split(' '));
const CONDITION_WORDS = new Set(
  'shall will may must means be if unless or any such which provided subject specified applicable herein'.split(' '),
);
const INSURANCE_WORDS = new Set(
  'policy policyholder insured insurer insurance premium benefit benefits cover covered coverage excluded'.split(' '),
);

const NAMED_PERSON = /\b(?:name|patient|pt|insured)\.? ?: ?[a-z]|\b(?:mrs?|ms|smt|shri|master)\b\.? [a-z]/;
const NUMBERED_PAPER = /\b(?:uhid|mrn|ipd?|opd?|bill|invoice|receipt|claim|lab|sample|policy)\b[ .:#noid]{1,8}\S*\d{3}/;
const AGE = /\bage\b[ /a-z]{0,8}: ?\d|\d ?y(?:rs?|ears)? ?\/ ?[mf]/;
export const GREETING = /^\W{0,4}(?:dear |respected |sir\b|madam\b)/;
const SIGN_OFF = /\byours (?:faithfully|sincerely|truly)|^(?:\w+ )?regards\b/;
const SUM = /\d\.\d\d$|\d,\d{3}(?:\/-)?$|(?:rs\.?|₹|inr) ?\d|(?: {2}|[:|] ?)\d+[05]0$/;
const RESULT = /\d ?(?:m?g\/dl|mmol|i?u\/l|\/ ?cu ?mm|lakh)|\b\d{2,3}\/\d\d\b(?!\/)|(?:positive|negative|reactive)$/;
/** `2.1.16` numbers a clause, and `6-2-46` a house. */
const SHORT_NUMBERS = /^\d\d?[.-]\d[.-]\d\d$/;

const wordsIn = (text: string): string[] => text.match(/[a-z]{2,}/g) ?? [];
export const isRunningLine = (line: string): boolean => wordsIn(line).length >= PROSE_WORDS;
const isDated = (line: string) => findDays(line).some(({ start, end }) => !SHORT_NUMBERS.test(line.slice(start, end)));
const countIn = (items: string[], test: (item: string) => boolean) => items.filter(test).length;

/** The form of a text in lower case. */
export function formOf(text: string): Form {
  const lines = text.split('\n').map((line) => line.trim());
  const rows = lines.filter((line) => /\d|ive$/.test(line) && !isRunningLine(line));
  const words = wordsIn(text);
  const shareOf = (list: Set<string>) => countIn(words, (word) => list.has(word)) / words.length;

  const fields = [NAMED_PERSON, NUMBERED_PAPER, AGE].filter((field) => field.test(text)).length;
  const particulars = fields + countIn(rows, isDated);
  const figureRows = countIn(rows, (row) => SUM.test(row) || RESULT.test(row));
  const greets = lines.some((line) => GREETING.test(line));
  const signsOff = lines.some((line) => SIGN_OFF.test(line));
  const unaddressed = words.length >= MIN_WORDS && particulars <= MAX_PARTICULARS && !greets && !signsOff;
  // A clause may hold a table of limits.
  const terms = unaddressed && shareOf(CONDITION_WORDS) >= MIN_CONDITION_SHARE;
  return {
    impersonal: terms || (unaddressed && figureRows <= MAX_FIGURE_ROWS),
    terms,
    ofInsurance: shareOf(INSURANCE_WORDS) >= MIN_INSURANCE_SHARE,
    prose: shareOf(JOINING_WORDS) >= MIN_JOINING_SHARE,
    greets,
    signsOff,
    particulars,
    figureRows,
  };
}
