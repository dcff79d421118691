import { distance } from 'fastest-levenshtein';
import { remembering } from '../text/remembering';
import { idsOf } from './catalogue';
import { LABEL_SENSES, SENSES } from './label-words';
import { type Field, LABEL_WORDS, LABELS } from './labels';

export interface Label {
  field: Field;
  rank: number;
  /** The label's letters, to tell whether two labels are the same. */
  key: string;
  /** Known only by the senses of its words, which is too little to find it inside a sentence. */
  bySense?: boolean;
}

export const MAX_LABEL_LENGTH = 70;
const MIN_MISSPELT_LENGTH = 5;

const PATTERNS = idsOf(LABELS).flatMap((field) =>
  LABELS[field].map((source, rank) => ({
    field,
    rank,
    pattern: new RegExp(`^(?:${source.replaceAll(' ', '').normalize('NFKC')})$`),
  })),
);
const ANY_LABEL = new RegExp(PATTERNS.map(({ pattern }) => pattern.source).join('|'));

/** Numbering, units, rates and asides: "3. Approved (before TDS), in Rs." is "Approved". */
const TRIMMINGS = /^(?:\d{1,2}|[a-z])[.)] (?=\w\w)|\([^)]*\)|\b(?:in )?(?:rs|inr)\b|@? ?\d+(?:\.\d+)? ?%/g;
const HINDI = /[\u0900-\u097F]+/g;

function exactly(words: string): Label | null {
  const key = words.replace(/[^a-z\d\u0900-\u097F]/g, '');
  const found = key && ANY_LABEL.test(key) && PATTERNS.find(({ pattern }) => pattern.test(key));
  return found ? { field: found.field, rank: found.rank, key } : null;
}

const MAX_SENSED_WORDS = 7;
/** Below the best listed labels, and above one as vague as "Amount". */
const SENSED_RANK = 1.5;

function bySense(text: string): Label | null {
  const words = text.match(/[a-z\d\u0900-\u097F]+/g) ?? [];
  if (words.length < 2 || words.length > MAX_SENSED_WORDS) return null;
  const senses = words.map((word) => idsOf(SENSES).find((sense) => SENSES[sense].test(word)));
  const [field] =
    LABEL_SENSES.find(
      ([, needs, allows]) =>
        needs.every((sense) => senses.includes(sense)) &&
        senses.every((sense) => sense && [...needs, ...allows, 'filler'].includes(sense)),
    ) ?? [];
  return field ? { field, rank: SENSED_RANK, key: words.join(''), bySense: true } : null;
}

const respell = (word: string) =>
  word.length < MIN_MISSPELT_LENGTH || LABEL_WORDS.includes(word)
    ? word
    : (LABEL_WORDS.find((known) => distance(word.replace('rn', 'm'), known) <= 1 && word !== `${known}s`) ?? word);

function search(text: string): Label | null {
  const lower = text.toLowerCase();
  if (/\d{3}|\(\d+\)/.test(lower.replace(/194 ?j/, ''))) return null;
  const words = lower.replace(TRIMMINGS, '').replace(/#/g, 'no').replace(/&/g, 'and');
  return (
    exactly(words) ??
    exactly(words.replace(HINDI, '')) ??
    (words.search(HINDI) >= 0 ? exactly(words.replace(/[a-z]/g, '')) : exactly(words.replace(/[a-z\d]+/g, respell))) ??
    bySense(words)
  );
}

/** The field that these words are a label for, if they are nothing but a label. */
export const findLabel = remembering((text) => (text.length > MAX_LABEL_LENGTH ? null : search(text)));

/** As `findLabel`, but also for a heading over two values: "Claimed / Approved". Unknown parts are `null`. */
export function findLabels(text: string): (Label | null)[] {
  const whole = findLabel(text);
  if (whole || text.length > MAX_LABEL_LENGTH) return whole ? [whole] : [];
  const parts = text.split(/[\n/|&]| and | - | vs\.? /).map((part) => findLabel(part.trim()));
  return parts.some(Boolean) && !/\d/.test(text) ? parts : [];
}
