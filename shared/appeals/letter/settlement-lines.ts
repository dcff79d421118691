import { type BillLine, linesOf } from '../../claims/deductions/bill-line';
import { findListedItem, namesItem } from '../../claims/deductions/find-listed-item';
import { headOf } from '../../claims/deductions/heads';
import { itemOf } from '../../claims/deductions/item-of';
import { findRupees, sumsIn } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { findReasons } from '../../vocabulary/find-reasons';
import type { Reason } from '../../vocabulary/reasons';
import type { AppealFile } from './appeal-file';

interface Row {
  item: string;
  paise: Paise;
  wording?: string;
}

export const BILLS = ['itemised_bill' as const, 'final_bill' as const];

/** The run of rows that adds up to the total. Rows are trusted only then: a misread one must not set the sum contested. */
function addingUpTo(total: Paise, rows: Row[]): Row[] {
  for (let start = 0; start < rows.length; start++) {
    let sum = 0;
    for (const [count, { paise }] of rows.slice(start).entries()) {
      sum += paise;
      if (sum === total && count > 0) return rows.slice(start, start + count + 1);
    }
  }
  return [];
}

const firstOf = (...candidates: Row[][]) => candidates.find((rows) => rows.length > 0) ?? [];

const ITEM_BREAK = /(?:[:;,.]| [-–]) (?=.*\w)|\n|\(\w\) |\((?!.*\))/;
const FILLER = /^\W*(?:(?:and|the|for|towards|on|of|as)\b\W*)*|(?:\W+(?:of|for|at|worth|costing))?[^\w)]*$/gi;

/** "Gloves Rs. 900, mesh Rs. 12,000", or "Rs. 900 for gloves": the sums in a payer's remarks, each with its item. */
function rowsInRemarks(text: string): Row[] {
  const sums = findRupees(text);
  return sums.map(({ paise, start, end }, index) => {
    const before =
      text
        .slice(sums[index - 1]?.end ?? 0, start)
        .replace(/[\s(:–-]+$/, '')
        .split(ITEM_BREAK)
        .at(-1) ?? '';
    const [after = ''] = text.slice(end, sums[index + 1]?.start).split(/[;,.] |\n/);
    const comesFirst =
      /^\W*(?:for|towards|on) /i.test(after) &&
      !/[a-z]{3}/i.test(before.replace(/\b(?:and|deducted|disallowed)\b/gi, ''));
    return { item: (comesFirst ? after : before).replace(FILLER, ''), paise, wording: comesFirst ? after : before };
  });
}

const billRows = (file: AppealFile): Row[][] =>
  BILLS.map((kind) =>
    file.all('charge', [kind]).map(({ quote, value }) => ({ item: itemOf(quote), paise: Number(value) })),
  );

/** What the payer cut, from its remarks, its letter's table or the bill rows that it names. */
function rowsCut(file: AppealFile, shortPaise: Paise): Row[] {
  const table = file.payersOwn('charge');
  const column = (index: number) =>
    table.map(({ quote }) => ({ item: itemOf(quote), paise: sumsIn(quote).at(index) ?? 0 }));
  const bills = billRows(file);
  const isNamed = ({ item }: Row) =>
    item.split(' ').some((word) => word.length > 3 && !/^charges?$/i.test(word) && namesItem(file.denial, word));
  return firstOf(
    ...[
      rowsInRemarks(file.claim.denialText ?? ''),
      column(-1),
      column(-2),
      ...bills.map((rows) => rows.filter(isNamed)),
    ].map((rows) => addingUpTo(shortPaise, rows)),
  );
}

/** The lines of a short payment: those that the portal gave, or else those that the payer's words and the bill yield. */
export function settlementLines(file: AppealFile, reason: Reason): BillLine[] {
  const { deductions, claimedPaise, approvedPaise } = file.claim;
  const bills = billRows(file);
  const billed = (item: string) => bills.flat().find((row) => namesItem(row.item, item))?.paise ?? null;
  const given = linesOf(deductions).map((line) => ({
    ...line,
    billedPaise: line.billedPaise ?? billed(line.item),
    reason: line.reason ?? (line.wording ? null : reason),
  }));
  if (!claimedPaise || !approvedPaise) return given;

  const cuts: BillLine[] =
    given.length > 0
      ? given
      : rowsCut(file, claimedPaise - approvedPaise).map(({ item, paise, wording }) => ({
          item,
          billedPaise: billed(item),
          deductedPaise: paise,
          reason: findReasons(wording ?? item)[0] ?? reason,
          wording: null,
        }));
  const isLumpSum =
    cuts.length === 0 ||
    cuts.some(
      ({ item, reason: given }) => given === 'room_rent_cap' && headOf(item) === 'other' && !findListedItem(item),
    );
  const wholeBill =
    reason === 'room_rent_cap' && isLumpSum ? firstOf(...bills.map((rows) => addingUpTo(claimedPaise, rows))) : [];
  if (wholeBill.length === 0) return cuts;

  // The lump sum is recomputed from the bill. The payer's other cuts stand beside it, unless the bill shows them too.
  const isNonPayable = ({ item }: { item: string }) => headOf(item) === 'non_medical' || findListedItem(item) !== null;
  const others = cuts.filter((cut) =>
    isNonPayable(cut) ? !wholeBill.some(isNonPayable) : ['co_pay', 'discount', 'deductible'].includes(headOf(cut.item)),
  );
  return [
    ...wholeBill.map(({ item, paise }) => ({ item, billedPaise: paise, deductedPaise: null, reason, wording: null })),
    ...others,
  ];
}
