import { findDays } from '../../text/parse-day';
import { leadingSum, parseRupees } from '../../text/parse-rupees';
import { guessLabel, MAX_LABEL_LENGTH } from '../../vocabulary/find-label';
import type { Field } from '../../vocabulary/labels';
import { BEFORE_DAY, BEFORE_SUM, lastCue } from '../../vocabulary/value-cues';
import { type Entry, RANKS } from '../entries/entry';
import { afterColon, leadingReference, SUM_FIELDS } from '../entries/values';

/** As a second-best label has inside a sentence. */
const RANK = RANKS.sentence + 0.1;
/** A smaller number with no sign is a count. */
const MIN_PAISE = 10_000;
/** A time of day may follow a date. */
const MAX_AFTER_DAY = 12;
const TAKEN_OFF = /^\W*(?:\w[.)] )?(?:less|minus)\b/i;
const OWN_NUMBER = /\b(?:pre-?auth\w*|authori[sz]ation|cashless|approval|intimation|al)\b/i;
const OF_PATIENT =
  /\b(?:patient|member|insured)(?:'s)? (?:pays?|to pay|share)|(?:by|from) (?:the )?(?:patient|member)/i;

const sumIn = (text: string) => (leadingSum(text).length * 2 > text.length ? (parseRupees(text) ?? 0) : 0);

function sumField(name: string): Field | null {
  const [guess, cue] = [guessLabel(name), lastCue(BEFORE_SUM, name)];
  if (cue === 'tax') return /\b(?:after|net|before|gross)\b/i.test(name) ? guess : cue;
  if (cue === 'provisional' || cue === 'increase') return cue;
  if (TAKEN_OFF.test(name)) return 'deducted';
  if (OF_PATIENT.test(name)) return null;
  return guess && SUM_FIELDS.includes(guess) ? guess : cue;
}

function fieldsOf(name: string, value: string): (Field | null)[] {
  const [day] = findDays(value);
  if (day?.start === 0 && value.length - day.end <= MAX_AFTER_DAY) {
    const guess = guessLabel(name);
    const field = guess === 'admitted' || guess === 'discharged' ? guess : lastCue(BEFORE_DAY, name);
    return field === 'admitted' && /day[ -]?care/i.test(name) ? [field, 'discharged'] : [field];
  }
  if (OWN_NUMBER.test(name) && /[a-z]|\d{8}/i.test(value) && leadingReference(value)) return ['claimNumber'];
  return sumIn(value) >= MIN_PAISE ? [sumField(name)] : [];
}

/**
 * What a letter's rows state under labels that are in no list ("Niva Bupa pays", "Came in"), going by the same cues as
 * in a sentence. The values are of a low rank, and so unsure.
 */
export function unlistedValues(entries: Entry[]): Entry[] {
  if (entries.every(({ element }) => element)) return [];
  const rows = entries.flatMap((entry, at) => {
    const name = entries[at - 1];
    const isLoose = entry.field === null && name?.field === null && !entry.element && entry.zone === 'body';
    if (!isLoose || name.text.length > MAX_LABEL_LENGTH || !/\p{L}{2}/u.test(name.text)) return [];
    const text = afterColon(entry.text);
    return fieldsOf(name.text, text).map((field) => ({ ...entry, field, text, label: '', rank: RANK }));
  });
  // "Pharmacy bill" is a part of what was claimed, and the whole is the largest sum.
  const largest = rows.reduce((most, { field, text }) => Math.max(most, field === 'other' ? 0 : sumIn(text)), 0);
  return rows.filter(
    ({ field, text }) => field && field !== 'other' && (field !== 'claimed' || sumIn(text) === largest),
  );
}
