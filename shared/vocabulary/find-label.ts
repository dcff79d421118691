import { hasDigit } from '../text/phrases';
import { remembering } from '../text/remembering';
import { mender } from '../text/spelling';
import { idsOf } from './catalogue';
import { GUESSED_SENSES, HARMLESS_SENSES, INITIALS, LABEL_SENSES, SENSES, type Sense } from './label-words';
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

/** Compiling is most of the cost of a first reading, and a pattern for each list compiles faster than one for all. */
const LISTS = idsOf(LABELS).flatMap((field) =>
  LABELS[field].map((source, rank) => ({
    field,
    rank,
    pattern: new RegExp(`^(?:${source.replaceAll(' ', '').normalize('NFKC')})$`),
  })),
);

/** Numbering, units, rates and asides: "3. Approved (before TDS), in Rs." is "Approved". */
const TRIMMINGS = /^(?:\d{1,2}|[a-z])[.)] (?=\w\w)|\([^)]*\)|\b(?:in )?(?:rs|inr)\b|@? ?\d+(?:\.\d+)? ?%/g;
const HINDI = /[\u0900-\u097F]+/g;

function exactly(words: string): Label | null {
  const key = words.replace(/[^a-z\d\u0900-\u097F]/g, '');
  const found = key && LISTS.find(({ pattern }) => pattern.test(key));
  return found ? { field: found.field, rank: found.rank, key } : null;
}

const MAX_SENSED_WORDS = 7;
/** Below the best listed labels, and above one as vague as "Amount". */
const SENSED_RANK = 1.5;

const SENSE_OF = new Map(idsOf(SENSES).flatMap((sense) => SENSES[sense].map((word) => [word, sense] as const)));
const MIN_SHORT_FORM = 3;
const MIN_SHARED_START = 4;

/** A short form keeps the start of a word, or its first letter, and after that only consonants: "sanctd", "dschg". */
function isShortFor(short: string, word: string): boolean {
  let shared = 0;
  while (shared < short.length && short[shared] === word[shared]) shared++;
  if (shared === 0 || /[aeiou]/.test(short.slice(shared < MIN_SHARED_START ? 1 : shared))) return false;
  let at = shared - 1;
  return [...short.slice(shared)].every((letter) => {
    at = word.indexOf(letter, at + 1);
    return at >= 0;
  });
}

const senseOf = remembering((word): Sense | null => {
  const known = SENSE_OF.get(word) ?? SENSE_OF.get(word.replace(/s$/, ''));
  if (known || word.length < MIN_SHORT_FORM) return known ?? null;
  const [sense = null, rival] = new Set(
    [...SENSE_OF].flatMap(([long, sense]) => (isShortFor(word, long) ? sense : [])),
  );
  return rival ? null : sense;
});

const wordsOf = (text: string) =>
  (text.match(/[a-z\d\u0900-\u097F]+/g) ?? []).flatMap((word) => INITIALS.get(word) ?? word);

const fieldOf = (senses: (Sense | null)[], rules: typeof LABEL_SENSES) =>
  rules.find(
    ([, needs, allows]) =>
      needs.every((sense) => senses.includes(sense)) &&
      senses.every((sense) => sense && [HARMLESS_SENSES, needs, allows].some((fitting) => fitting.includes(sense))),
  )?.[0];

function bySense(text: string): Label | null {
  const words = wordsOf(text);
  const field = words.length > 1 && words.length <= MAX_SENSED_WORDS && fieldOf(words.map(senseOf), LABEL_SENSES);
  return field ? { field, rank: SENSED_RANK, key: words.join(''), bySense: true } : null;
}

const respell = mender({ keyWords: LABEL_WORDS });

/** Words in lower case, also where a programmer joined them: `ClaimAmt`. */
const plain = (text: string) =>
  text
    .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .replace(TRIMMINGS, '')
    .replaceAll('#', ' no')
    .replaceAll('&', 'and');

function search(text: string): Label | null {
  if (/\d{3}|\(\d+\)/.test(text.replace(/194 ?j/i, ''))) return null;
  const words = plain(text);
  // A label may be given in both scripts, but what follows a colon is its value: "Diagnosis: डेंगू".
  const isInBoth = words.match(HINDI) && !/: ?\p{L}/u.test(words);
  const spellings = isInBoth
    ? [words, words.replace(HINDI, ''), words.replace(/[a-z]/g, '')]
    : [words, words.replace(/[a-z\d]+/g, respell)];
  return [...new Set(spellings)].map(exactly).find(Boolean) ?? bySense(words);
}

/** The field that these words are a label for, if they are nothing but a label. */
export const findLabel = remembering((text) => (text.length > MAX_LABEL_LENGTH ? null : search(text)));

const NUMBER_ENDING = / (?:no|number|id|ref)\.?$/i;

/** As `findLabel`, but also for a heading over two values: "Claimed / Approved". Unknown parts are `null`. */
export function findLabels(text: string): (Label | null)[] {
  const whole = findLabel(text);
  const mayBeTwoNumbers = whole?.field === 'claimNumber' && text.includes('/') && text.search(HINDI) < 0;
  if ((whole && !mayBeTwoNumbers) || text.length > MAX_LABEL_LENGTH) return whole ? [whole] : [];
  // In "Claim / Pre-auth ID", the last word belongs to both.
  const shared = NUMBER_ENDING.exec(text)?.[0];
  const parts = text.split(/[\n/|&]| and | - | vs\.? /).map((part) => {
    const [own, numbered] = [
      findLabel(part.trim()),
      shared && !NUMBER_ENDING.test(part.trim()) ? findLabel(part.trim() + shared) : null,
    ];
    return numbered && (!own || own.field === numbered.field) ? numbered : own;
  });
  if (whole && !parts.every(Boolean)) return [whole];
  return parts.some(Boolean) && !hasDigit(text) ? parts : [];
}

const MAX_UNKNOWN_WORDS = 2;

/**
 * The field that words which are no known label may stand for, going by those of them that are known: "Loss paid".
 * It is only to be taken, as unsure, where the value bears it out.
 */
export const guessLabel = remembering((text): Field | null => {
  const words = text.length > MAX_LABEL_LENGTH || /\d\d/.test(text) ? [] : wordsOf(plain(text));
  const senses = words.flatMap((word) => senseOf(word) ?? []);
  if (words.length - senses.length > MAX_UNKNOWN_WORDS || words.length > MAX_SENSED_WORDS) return null;
  // "Left" is a discharge alone, and not in "Cataract, left eye".
  const rules = GUESSED_SENSES.filter(([field]) => field === 'settled' || senses.length === words.length);
  const field = fieldOf(senses, [...LABEL_SENSES, ...rules]);
  const isPatients = senses.includes('patient') && senses.some((sense) => sense === 'paid' || sense === 'granted');
  return isPatients || (senses.includes('another') && !senses.some((sense) => HARMLESS_SENSES.includes(sense)))
    ? 'other'
    : (field ?? null);
});
