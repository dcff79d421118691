import { distance } from 'fastest-levenshtein';
import { parseRupees, unsigned } from '../../text/parse-rupees';
import { matchesOf, wholeWords } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import { isSumInWords, paiseOfWords, SUM_IN_WORDS } from '../../text/rupees-in-words';
import type { Field } from '../../vocabulary/labels';
import { type Entry, RANKS } from '../entries/entry';
import { VAGUE_SUM } from '../entries/values';
import { type Finding, type Found, factsIn, firstOf, isProse, under } from './finding';

/** One reading of a sum, and what it is worth before any check. */
export interface StatedSum extends Finding<Paise> {
  worth: number;
  /** Not as it is printed, so it stands only if a check proves it. */
  mended?: boolean;
  /** Worked out from the payment and its tax, which therefore cannot prove it. */
  derived?: boolean;
}

const MAX_RIVALS = 4;
const MENDING_COST = 0.25;

export function parseSum(text: string): Paise | null {
  if (/^(?:(?:rs|inr|₹)\W*)?nil\b/i.test(text)) return 0;
  // A serial number, in a table whose columns were lost, or a claim's.
  if (/^[1-9]\d?\.?$|^\d{8,}$/.test(text)) return null;
  return isSumInWords(text) ? paiseOfWords(text) : parseRupees(unsigned(text));
}

/** A label is worth more than a sentence, and a sentence more than a table's total or what is admissible, which come before any co-pay. */
function worthOf({ rank, label }: Entry): number {
  if (VAGUE_SUM.test(label)) return 1.5;
  if (/^(?:total)?(?:admissible|eligible)/.test(label) && rank < RANKS.total) return 2.1;
  if (rank < RANKS.total) return 4 - rank * 0.4;
  return rank < RANKS.sentence ? 2 - (rank - RANKS.total) : rank < RANKS.shape ? 2.3 : 1;
}

/** The different sums that stand under a field's labels, best first. */
export function statedSums(entries: Entry[], field: Field): StatedSum[] {
  const sums: StatedSum[] = [];
  for (const entry of under(entries, field)) {
    const value = parseSum(entry.text);
    if (value === null || sums.some((sum) => sum.value === value)) continue;
    sums.push({ value, entry, sure: entry.rank < RANKS.sentence, worth: worthOf(entry) });
    if (sums.length === MAX_RIVALS) break;
  }
  return sums.length > 1 ? sums.sort((a, b) => b.worth - a.worth) : sums;
}

export const sumsInWords = (entries: Entry[]): Paise[] =>
  entries
    .filter(({ text }) => /rupees|only/i.test(text))
    .flatMap(({ text }) => matchesOf(text, SUM_IN_WORDS))
    .map(([words]) => paiseOfWords(words));

export const isOneDigitOff = (one: Paise, other: Paise): boolean => distance(String(one), String(other)) === 1;

/** What a figure may have been before OCR read its rupee sign as a digit, or misread one that the words give. */
export function withMendings(sums: StatedSum[], inWords: Paise[]): StatedSum[] {
  return sums.flatMap((sum) => {
    const isBare = /^\d/.test(sum.entry.text) && sum.value >= 100_000;
    const shorter = isBare ? [Number(String(sum.value).slice(1))] : [];
    const values = new Set([...shorter, ...inWords.filter((words) => isOneDigitOff(words, sum.value))]);
    values.delete(0);
    return [sum, ...[...values].map((value) => ({ ...sum, value, worth: sum.worth - MENDING_COST, mended: true }))];
  });
}

export const MORE_TO_COME = wholeWords([
  /on[ -]account (?:payment|of ₹|of rs|basis)|\(on account\)|(?:first|1st|part|interim) (?:instal+ment|tranche|release)|in (?:two|2) \w+/,
  /(?:balance|remainder|rest|remaining)\b(?:[^.;]|\. ?\d){0,90}\b(?:follows?|(?:will|to|shall) be (?:paid|released|remitted|sent)|next (?:\w+ )?(?:cycle|float|run|batch))/,
  /not a deduction|yet to be (?:paid|released)|(?:still|balance) (?:due|payable|outstanding) to (?:you|the hospital)/,
]);

/** Whether a payment is said to be a part, with the rest still to come. */
export const findInstalment = (entries: Entry[]): Found<true> =>
  firstOf(
    entries.filter(({ zone }) => zone === 'body' || zone === 'heading'),
    (text) => MORE_TO_COME.test(text) || null,
  );

const NOTHING_FROM_PATIENT = wholeWords([
  /(?:nothing|no (?:amount|sum|money)) (?:\w+ ){0,4}(?:by|from) (?:the )?(?:patient|insured|member)/,
  /(?:patient|insured|member) (?:\w+ ){0,3}nothing/,
]);

/** "Not to be collected from the patient" names the hospital's loss, in much the same words as the patient's share. */
export function findPatientShare(entries: Entry[]): Found<Paise> {
  const stated = entries.filter(({ label }) => !/not/.test(label));
  const sentences = factsIn(entries.filter(isProse));
  return (
    statedSums(stated, 'patientShare')[0] ??
    firstOf(sentences, (text) =>
      NOTHING_FROM_PATIENT.test(text) && !/beyond|other than|except|towards|on account/i.test(text) ? 0 : null,
    )
  );
}
