import { type Deduction, withHead } from '../../claims/deductions/bill-line';
import { cutsInWords, totalCut } from '../../claims/deductions/cuts-in-words';
import { findListedItem, namesItem } from '../../claims/deductions/find-listed-item';
import { headOf } from '../../claims/deductions/heads';
import { rowsInWords, type StatedRow } from '../../claims/deductions/stated-rows';
import { cutOfRow, isSummary, tieRows, worthOf, worthOfAll } from '../../claims/deductions/tie-rows';
import { findRupees, findSums, leadingSum } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE } from '../../text/rupees';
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
    const isOfItem = (words: string) =>
      words.toLowerCase().startsWith(item.toLowerCase()) && words.length > item.length + 3;
    const note = wording ? undefined : notes.find(isOfItem);
    if (note) return { ...cut, wording: note, reason: findReasons(note.slice(item.length))[0] ?? reason };
    const ofHead = reason === 'tariff' ? rates.filter((words) => headOf(words) === headOf(item)) : [];
    const [rate, another] =
      ofHead.length > 1 ? ofHead.filter((words) => namesItem(words, item.split(' ')[0] ?? '')) : ofHead;
    return rate && !another ? { ...cut, wording: `${wording ?? 'Agreed tariff'}: ${rate}` } : cut;
  });
}

/** Every figure of a page or letter about one claim, with its words. It is drawn up only where it is needed. */
export type Account = () => StatedRow[][];

/** A longer table that adds up is not read a second way. */
const MAX_CHECKED_ROWS = 100;

const bareCut = (item: string, deductedPaise: Paise): Deduction => ({
  item,
  billedPaise: null,
  deductedPaise,
  reason: null,
  wording: null,
});

const asRow = ({ item, wording, deductedPaise }: Deduction): StatedRow => ({
  item,
  wording,
  figures: [{ paise: deductedPaise ?? 0, role: 'cut' }],
});

/** Where the letter has cuts that were not placed, a sum without a ground may be their total, and is not judged. */
function withDoubt(cuts: Deduction[], runs: StatedRow[][], shortPaise: Paise): Deduction[] {
  const placed = new Set(cuts.flatMap(({ billedPaise, deductedPaise }) => [billedPaise, deductedPaise]));
  const isUnplaced = (row: StatedRow) => {
    const cut = !isSummary(row) && row.figures.every(({ paise }) => !placed.has(paise)) && cutOfRow(row);
    const isPartial = cut && row.figures.length > 1 && worthOf(cut) > 2 && cutOfRow(row, 2);
    return cut && (cut.deductedPaise ?? 0) < shortPaise && (cut.reason || isPartial || findListedItem(cut.item));
  };
  const rest = shortPaise - totalCut(cuts);
  const isBare = (cut: Deduction) => !cut.reason && worthOf(cut) === 1;
  if ((rest <= ROUNDING_PAISE && !cuts.some(isBare)) || !runs.flat().some(isUnplaced)) return cuts;
  const unread = bareCut('Cuts that could not be read', rest);
  return [...cuts, ...(rest > ROUNDING_PAISE ? [unread] : [])].map((cut) =>
    cut === unread || isBare(cut) ? { ...cut, reason: 'other' } : cut,
  );
}

/**
 * The cuts of a decision. A letter may give one in its table, its summary and its remarks, so those are taken that add
 * up to the short payment and say the most. Where none do, the table stands, with any cut of a head that it lacks.
 */
function chooseCuts(entries: Entry[], stating: Entry[], shortPaise: Paise | null, account?: Account): Deduction[] {
  const tabled = entries.flatMap(({ deduction, column }) => (column && deduction) || []);
  const rest = shortPaise === null ? null : shortPaise - totalCut(tabled);
  if (rest === 0 && tabled.length > MAX_CHECKED_ROWS) return tabled;
  const [discount] = statedSums(entries, 'discount');
  const summed = [
    ...entries.flatMap(({ deduction, column }) => (!column && deduction) || []),
    ...(discount?.value ? [bareCut('Discount', discount.value)] : []),
  ];
  const heads = new Set(tabled.map((cut) => withHead(cut).head));
  const lines = [...tabled, ...summed.filter((cut) => !heads.has(withHead(cut).head))];
  const stated = lines.length > 0 ? lines : stating.flatMap(({ text }) => cutsIn(text));
  if (!shortPaise || rest === null) return stated;

  const remarks = [...stating, ...entries.filter(isProse)].filter(({ deduction }) => !deduction);
  const runs = account?.() ?? [...new Set(remarks.map(({ text }) => text))].map(rowsInWords);
  const isTabled = ({ figures }: StatedRow) =>
    figures.some(({ paise }) => tabled.some((cut) => cut.deductedPaise === paise));
  const others = [...summed.map(asRow), ...runs.flat()].flatMap((row) =>
    row.figures.length === 1 && !isTabled(row) ? [[row]] : [],
  );
  const beside = rest > 0 && (tabled.length > 0 || !account) && tieRows(others, rest);
  const readings = [
    rest === 0 && tabled,
    beside && [...tabled, ...beside],
    tieRows(runs, shortPaise),
    totalCut(stated) === shortPaise && stated,
  ];
  const [best = stated] = readings
    .filter((cuts) => cuts !== false && cuts !== null)
    .sort((a, b) => worthOfAll(b) - worthOfAll(a));
  return withDoubt(best, runs, shortPaise);
}

/** A co-pay may bind only older patients, so its line carries the age that the letter gives. */
export function findCuts(entries: Entry[], stating: Entry[], shortPaise: Paise | null, account?: Account): Deduction[] {
  const age = Number.parseInt(
    under(entries, 'other').find(({ label }) => /^age(?:gender|sex)?$/.test(label))?.text ?? '',
    10,
  );
  return withNotes(chooseCuts(entries, stating, shortPaise, account), entries).map((cut) =>
    age && withHead(cut).head === 'co_pay'
      ? { ...cut, wording: `${cut.wording ?? cut.item} (patient aged ${age})` }
      : cut,
  );
}
