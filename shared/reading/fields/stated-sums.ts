import { distance } from 'fastest-levenshtein';
import { parseRupees } from '../../text/parse-rupees';
import { matchesOf, wholeWords } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import { sumOf } from '../../text/rupees';
import { isSumInWords, paiseOfWords, SUM_IN_WORDS } from '../../text/rupees-in-words';
import type { Field } from '../../vocabulary/labels';
import { type Entry, RANKS } from '../entries/entry';
import { MINUS, VAGUE_SUM } from '../entries/values';
import { type Finding, type Found, factsIn, firstOf, isProse, under } from './finding';
import { sentenceValues } from './sentence-values';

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

function parseSum(text: string): Paise | null {
  if (/^(?:(?:rs|inr|₹)\W*)?nil\b/i.test(text)) return 0;
  // A serial number, in a table whose columns were lost, or a claim's.
  if (/^[1-9]\d?\.?$|^\d{8,}$/.test(text)) return null;
  return isSumInWords(text) ? paiseOfWords(text) : parseRupees(text.replace(MINUS, '').replace(/^([^(]*)\)$/, '$1'));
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

/** A sum claimed, and the sums allowed and cut that follow it. */
interface Pair {
  label: string;
  claimed: Paise;
  approved: Paise;
  entries: Entry[];
}

const FOLLOWS_CLAIMED: (Field | null)[] = ['approved', 'deducted', 'settled'];
/** So many pairs under one label are lines, even where no total is stated. */
const MIN_LINES_WITHOUT_TOTAL = 3;

function pairsIn(entries: Entry[]): Pair[] {
  return entries.flatMap((entry, at) => {
    const claimed = entry.field === 'claimed' && !entry.column && entry.rank < RANKS.shape && parseSum(entry.text);
    if (!claimed) return [];
    const own = [entry];
    for (const next of entries.slice(at + 1, at + 1 + FOLLOWS_CLAIMED.length)) {
      if (!FOLLOWS_CLAIMED.includes(next.field) || own.some(({ field }) => field === next.field)) break;
      own.push(next);
    }
    const allowed = statedSums(own, 'approved')[0] ?? statedSums(own, 'settled')[0];
    const approved = allowed?.value ?? claimed - (statedSums(own, 'deducted')[0]?.value ?? 0);
    return { label: entry.label, claimed, approved, entries: own };
  });
}

const sumsUnder = (entries: Entry[], ...fields: Field[]): Paise[] =>
  entries.flatMap(
    ({ field, text, rank }) => (field && fields.includes(field) && rank < RANKS.shape && parseSum(text)) || [],
  );

/** Pairs with a date or a status between them are the steps of a claim, and no lines of a bill. */
function areSteps(pairs: Pair[], entries: Entry[]): boolean {
  const places = pairs.flatMap((pair) => pair.entries.map((entry) => entries.indexOf(entry)));
  return entries.slice(places[0], places.at(-1)).some(({ field }) => field === 'status' || field === 'date');
}

/** Those of the pairs under one label that are lines. `stated` is all else that may give the totals. */
function linesAmong(alike: Pair[], stated: Entry[], entries: Entry[]): Pair[] {
  const total = Math.max(...sumsUnder(stated, 'claimed'), ...alike.map(({ claimed }) => claimed));
  const parts = alike.filter(({ claimed }) => claimed < total);
  const sums = [...new Set(parts.map(({ claimed }) => claimed))];
  const isAtAnEnd = [alike[0], alike.at(-1)].some((pair) => pair?.claimed === total);
  const hasTotal =
    sumOf(sums, (paise) => paise) <= total && (isAtAnEnd || sumsUnder(stated, 'claimed').includes(total));
  if (sums.length > 1) {
    const lines = hasTotal ? parts : alike.length >= MIN_LINES_WITHOUT_TOTAL ? alike : [];
    return areSteps(lines, entries) ? [] : lines;
  }
  const allowed = sumsUnder([...stated, ...alike.flatMap((pair) => pair.entries)], 'approved', 'settled');
  return parts.filter(
    ({ claimed, approved, entries: own }) =>
      own.length > 1 && allowed.some((sum) => sum > approved && total - sum >= claimed - approved),
  );
}

/**
 * "Gloves: billed 900, allowed 0" gives the sums of one line, under the same labels as those of the whole claim.
 * A line is known by arithmetic: it fits inside totals that are stated elsewhere, if only in a sentence.
 */
export function withoutLineSums(entries: Entry[]): Entry[] {
  const pairs = pairsIn(entries);
  if (pairs.every((pair) => pair.entries.length === 1)) return entries;
  // Standing terms name sums too, but not both what was claimed and what is allowed.
  const inSentences = entries
    .filter(isProse)
    .map((paragraph) => sentenceValues(factsIn([paragraph])))
    .filter((values) => sumsUnder(values, 'claimed').length > 0 && sumsUnder(values, 'approved', 'settled').length > 0);
  const lines = [...new Set(pairs.map(({ label }) => label))].flatMap((label) => {
    const alike = pairs.filter((pair) => pair.label === label);
    const own = new Set(alike.flatMap((pair) => pair.entries));
    return linesAmong(alike, [...entries.filter((entry) => !own.has(entry)), ...inSentences.flat()], entries);
  });
  const ofLines = new Set(lines.flatMap((pair) => pair.entries));
  return entries.filter((entry) => !ofLines.has(entry));
}
