import { type BillLine, discountNoted, hasCut } from '../../claims/deductions/bill-line';
import { payersLines } from '../../claims/deductions/cuts-in-words';
import { namesItem } from '../../claims/deductions/find-listed-item';
import { itemOf } from '../../claims/deductions/item-of';
import { PASSAGE } from '../../documents/facts/fact';
import { BILLS } from '../../documents/facts/paper-kinds';
import { findDays } from '../../text/parse-day';
import { sumsIn } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { findReasons } from '../../vocabulary/find-reasons';
import type { AppealFile } from '../letter/appeal-file';
import { agreedDiscounts } from './agreed-rates';

interface Row {
  item: string;
  paise: Paise;
}

/** The first run of rows that adds up to the total. Rows are trusted only then: a misread one must not set a share. */
function runAddingUpTo(total: Paise, tables: Row[][]): Row[] {
  for (const rows of tables) {
    const startOf = new Map([[0, 0]]);
    let sum = 0;
    for (const [at, { paise }] of rows.entries()) {
      sum += paise;
      const start = startOf.get(sum - total) ?? at;
      if (start < at) return rows.slice(start, at + 1);
      startOf.set(sum, at + 1);
    }
  }
  return [];
}

const billRows = (file: AppealFile) =>
  BILLS.map((kind) => file.all('charge', [kind]).map(({ quote, value }) => ({ item: itemOf(quote), paise: value })));

const wholeBillOf = (file: AppealFile): BillLine[] =>
  runAddingUpTo(file.claim.claimedPaise ?? 0, billRows(file)).map(({ item, paise }) => ({
    item,
    billedPaise: paise,
    deductedPaise: null,
    reason: null,
    wording: null,
  }));

/** What the payer cut, from the table of its enclosed letter or the rows of the bill that it names. */
function cutsInPapers(file: AppealFile): BillLine[] {
  const { claimedPaise, approvedPaise } = file.claim;
  const [ground = null, another] = file.claim.reasons;
  const table = file.payersOwn('charge');
  const column = (index: number) =>
    table.map(({ quote }) => ({ item: itemOf(quote), paise: sumsIn(quote).at(index) ?? 0 }));
  const isNamed = ({ item }: Row) =>
    item.split(' ').some((word) => word.length > 3 && !/^charges?$/i.test(word) && namesItem(file.denial, word));
  const tables = [column(-1), column(-2), ...billRows(file).map((rows) => rows.filter(isNamed))];
  return (claimedPaise && approvedPaise ? runAddingUpTo(claimedPaise - approvedPaise, tables) : []).map(
    ({ item, paise }) => ({
      item,
      billedPaise: null,
      deductedPaise: paise,
      reason: findReasons(item)[0] ?? (another ? null : ground),
      wording: null,
    }),
  );
}

/** Bills refused as too early or too late are judged by their dates, which the hospital's statement of them gives. */
function withBillDates(cut: BillLine, file: AppealFile): BillLine[] {
  if (cut.reason !== 'outside_claim_window' || !cut.deductedPaise || findDays(cut.item).length > 0) return [cut];
  const rows = file.all(PASSAGE).flatMap(({ quote }) => {
    const [day, paise] = [findDays(quote).at(-1), sumsIn(quote).at(-1)];
    const [item] = quote
      .slice(day?.end)
      .split('|')
      .filter((cell) => /[a-z]{3}/i.test(cell));
    return day && paise && item && quote.includes(' | ')
      ? { item: `${item.trim()}, ${quote.slice(day.start, day.end)}`, paise }
      : [];
  });
  const same = rows.filter(({ paise }) => paise === cut.deductedPaise);
  const own = same.length === 1 ? same : runAddingUpTo(cut.deductedPaise, [rows]);
  return own.length > 0 ? own.map(({ item, paise }) => ({ ...cut, item, deductedPaise: paise })) : [cut];
}

function cutsRead(file: AppealFile): BillLine[] {
  const stated = payersLines(file.claim);
  const inPapers = stated.length > 1 || stated[0]?.billedPaise ? [] : cutsInPapers(file);
  return (inPapers.length > 0 ? inPapers : stated).flatMap((cut) => withBillDates(cut, file));
}

/** Limits the search of the bill for each cut's billed sum. A payer that lists more cuts gives those sums itself. */
const MAX_CUTS_LOOKED_UP = 50;

/** The payer's cuts and the rows of the bill: of each, the clerk's if there are any, else those that were read. */
export function settlementLines(file: AppealFile, corrected: BillLine[]): BillLine[] {
  const notes = [...agreedDiscounts(file), ...file.all(PASSAGE, BILLS).flatMap(({ quote }) => discountNoted(quote))];
  const cuts = corrected.some(hasCut) ? corrected.filter(hasCut) : cutsRead(file);
  const bill = corrected.every(hasCut) ? wholeBillOf(file) : corrected.filter((line) => !hasCut(line));
  const rows = [...bill.map(({ item, billedPaise }) => ({ item, paise: billedPaise ?? 0 })), ...billRows(file).flat()];
  const withBilled = cuts.map((cut, at) => {
    const named =
      cut.billedPaise === null && at < MAX_CUTS_LOOKED_UP ? rows.filter(({ item }) => namesItem(item, cut.item)) : [];
    const [billedPaise, another] = new Set(named.map(({ paise }) => paise));
    return billedPaise && !another && billedPaise >= (cut.deductedPaise ?? 0) ? { ...cut, billedPaise } : cut;
  });
  const isNoted = bill.some(({ item }) => discountNoted(item).length > 0);
  return [...withBilled, ...bill, ...(isNoted ? [] : notes.slice(0, 1))];
}
