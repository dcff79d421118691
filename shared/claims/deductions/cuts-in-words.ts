import type { Paise } from '../../text/rupees';
import { sumOf } from '../../text/rupees';
import { findReasons } from '../../vocabulary/find-reasons';
import { type BillLine, type Deduction, isCut, isTotal, type Settlement, withHead } from './bill-line';
import { findListedItem } from './find-listed-item';
import { isUnitemised } from './listed-cuts';
import { rowsInWords } from './stated-rows';
import { cutOfRow, tieRows } from './tie-rows';

/** The sums in a payer's words that may be cuts: "Gloves Rs 900, and Rs 9,000 as excess room rent". */
export const cutsInWords = (text: string): Deduction[] =>
  rowsInWords(text).flatMap((row) => (row.item && !isTotal(row.item) && cutOfRow(row)) || []);

/** The cuts in some remarks that add up to a total, or `null`. */
const addingUpTo = (total: Paise, remarks: string[]): Deduction[] | null =>
  tieRows(
    remarks.flatMap(rowsInWords).map((row) => [row]),
    total,
  );

export const totalCut = (lines: BillLine[]): Paise =>
  sumOf(lines.map(withHead).filter(isCut), (cut) => cut.deductedPaise);

/** A line whose remark prices its items is those items. */
function itemised(line: Deduction): Deduction[] {
  const parts = line.wording && line.deductedPaise ? addingUpTo(line.deductedPaise, [line.wording]) : null;
  const [ofRemark = null] = parts ? findReasons(line.wording ?? '') : [];
  const isNamedThere = isUnitemised(withHead(line)) && parts?.every(({ item }) => findListedItem(item));
  return parts && (parts.length > 1 || isNamedThere)
    ? parts.map((part) => ({ ...part, reason: part.reason ?? line.reason ?? ofRemark }))
    : [line];
}

/** The lines worth auditing: a total row would count every rupee twice. */
export const linesOf = (deductions: Deduction[]): BillLine[] =>
  deductions
    .filter(({ item, billedPaise, deductedPaise }) => !isTotal(item) && (deductedPaise || billedPaise))
    .flatMap(itemised);

/** A decision's own lines, and the cuts in its remarks that make up the rest of the short payment. */
export function payersLines(decision: Settlement & { deductions: Deduction[] }): BillLine[] {
  const { claimedPaise, approvedPaise, denialText } = decision;
  const lines = linesOf(decision.deductions);
  const rest = claimedPaise && approvedPaise ? claimedPaise - approvedPaise - totalCut(lines) : 0;
  const unsaid = (denialText ?? '').split('\n').filter((words) => !lines.some(({ wording }) => wording === words));
  return [...lines, ...((rest > 0 && addingUpTo(rest, unsaid)) || [])];
}
