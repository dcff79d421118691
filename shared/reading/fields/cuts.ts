import { type Deduction, withHead } from '../../claims/deductions/bill-line';
import { addingUpTo, cutsInWords, totalCut } from '../../claims/deductions/cuts-in-words';
import { namesItem } from '../../claims/deductions/find-listed-item';
import { headOf } from '../../claims/deductions/heads';
import { findRupees, findSums, firstSumIn, leadingSum, parseRupees } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { findReasons } from '../../vocabulary/find-reasons';
import type { Entry } from '../entries/entry';
import { isProse, under } from './finding';
import { statedSums } from './stated-sums';

const RATES_HEADING = /^[a-z ]{0,20}agreed (?:tariff|rates?)\D{0,30}$/i;
const PACKAGE_RATE = /^(?:agreed |mou |ppn |gipsa )*package (?:rate|tariff)\b/i;
const NEXT_NOTE = /(?<=[a-z]{3}\.) (?=[A-Z])/;
const TELLS_OF_A_CUT = /deduct|disallow|not (?:payable|paid|admissible)|\bless\b|excess|towards|difference|कटौती/i;

/** The cuts for which a sentence gives a ground. */
export const cutsIn = (sentence: string): Deduction[] =>
  TELLS_OF_A_CUT.test(sentence) ? cutsInWords(sentence).filter(({ reason }) => reason) : [];

/** A sum that the payer calls only "other deductions". A total of deductions is no cut of its own. */
const otherDeductions = (entries: Entry[]): Deduction[] =>
  under(entries, 'deducted')
    .filter(({ label }) => label.includes('other'))
    .map(({ text }) => ({
      item: 'Other deductions',
      billedPaise: null,
      deductedPaise: firstSumIn(text),
      reason: null,
      wording: null,
    }));

/** Words beside a sum, under no known label. A head of the bill is a charge, so only other words may be a cut. */
const looseSums = (entries: Entry[]): Deduction[] =>
  entries.flatMap(({ field, text }, at) => {
    const words = entries[at - 1];
    const deductedPaise =
      field === null && words?.field === null && leadingSum(text) === text ? parseRupees(text) : null;
    const item = words?.text ?? '';
    return deductedPaise && ['other', 'discount'].includes(headOf(item))
      ? { item, billedPaise: null, deductedPaise, reason: null, wording: null }
      : [];
  });

/** The rates under a heading such as "Hospital agreed tariff", which the standard letter of authorisation has. */
function agreedRates(entries: Entry[]): string[] {
  const from = entries.findIndex(({ text, deduction }) => !deduction && RATES_HEADING.test(text));
  const rates = entries.flatMap(({ text, deduction }, at) => {
    const words =
      deduction || !PACKAGE_RATE.test(text) ? '' : /\d{3}/.test(text) ? text : `${text} ${entries[at + 1]?.text}`;
    return words && at !== from && findSums(words).length === 1 ? words.replace(/ ?\(.*/, '') : [];
  });
  for (let at = from + 1; from >= 0 && at < entries.length; at++) {
    const [words = '', next = ''] = entries.slice(at, at + 2).map(({ text }) => text);
    if (findRupees(words).length > 0) rates.push(words);
    else if (next && leadingSum(next) === next) rates.push(`${words} ${entries[++at]?.text}`);
    else break;
  }
  return rates;
}

/** Gives a table's lines what the letter says of them elsewhere: a note that opens with the item, or its agreed rate. */
function withNotes(cuts: Deduction[], entries: Entry[]): Deduction[] {
  const notes = cuts.some(({ wording }) => !wording)
    ? entries.filter(isProse).flatMap(({ text }) => text.split(NEXT_NOTE))
    : [];
  const rates = cuts.length > 0 ? agreedRates(entries) : [];
  return cuts.map((cut) => {
    const { item, reason, wording } = cut;
    const note = wording ? undefined : notes.find((words) => words.startsWith(item) && words.length > item.length + 3);
    if (note) return { ...cut, wording: note, reason: findReasons(note.slice(item.length))[0] ?? reason };
    const ofHead = reason === 'tariff' ? rates.filter((words) => headOf(words) === headOf(item)) : [];
    const [rate, another] =
      ofHead.length > 1 ? ofHead.filter((words) => namesItem(words, item.split(' ')[0] ?? '')) : ofHead;
    return rate && !another ? { ...cut, wording: `${wording ?? 'Agreed tariff'}: ${rate}` } : cut;
  });
}

/**
 * The cuts of a decision. A letter may give one in its table, its summary and its remarks, so the table stands, with
 * whichever of the others make up the short payment. Where none do, those of a head that the table lacks are kept.
 */
function chooseCuts(entries: Entry[], stating: Entry[], shortPaise: Paise | null): Deduction[] {
  const tabled = withNotes(
    entries.flatMap(({ deduction, column }) => (column && deduction) || []),
    entries,
  );
  const [discount] = statedSums(entries, 'discount');
  const summed = [
    ...entries.flatMap(({ deduction, column }) => (!column && deduction) || []),
    ...(discount?.value
      ? [{ item: 'Discount', billedPaise: null, deductedPaise: discount.value, reason: null, wording: null }]
      : []),
  ];
  const rest = shortPaise === null ? null : shortPaise - totalCut(tabled);
  if (rest === 0) return tabled;
  const remarks = [...stating, ...entries.filter(isProse)].filter(({ deduction }) => !deduction);
  const worded = rest ? [...new Set(remarks.map(({ text }) => text))].flatMap(cutsInWords) : [];
  const exact =
    rest &&
    (addingUpTo(rest, summed) ??
      addingUpTo(rest, [...summed, ...worded]) ??
      addingUpTo(rest, [...summed, ...otherDeductions(entries), ...looseSums(entries)]));
  if (exact) return [...tabled, ...exact];

  const heads = new Set(tabled.map((cut) => withHead(cut).head));
  const lines = [...tabled, ...summed.filter((cut) => !heads.has(withHead(cut).head))];
  if (lines.length > 0) return lines;
  return stating.flatMap(({ text }) => cutsIn(text));
}

/** A co-pay may bind only older patients, so its line carries the age that the letter gives. */
export function findCuts(entries: Entry[], stating: Entry[], shortPaise: Paise | null): Deduction[] {
  const age = Number.parseInt(
    under(entries, 'other').find(({ label }) => /^age(?:gender|sex)?$/.test(label))?.text ?? '',
    10,
  );
  return chooseCuts(entries, stating, shortPaise).map((cut) =>
    age && withHead(cut).head === 'co_pay'
      ? { ...cut, wording: `${cut.wording ?? cut.item} (patient aged ${age})` }
      : cut,
  );
}
