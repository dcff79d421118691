import { findListedItem } from '../../claims/deductions/find-listed-item';
import { headOf } from '../../claims/deductions/heads';
import { parseRupees, unsigned } from '../../text/parse-rupees';
import { type Paise, toRupees } from '../../text/rupees';
import { findLabel, type Label } from '../../vocabulary/find-label';
import { findReasons } from '../../vocabulary/find-reasons';
import type { Field } from '../../vocabulary/labels';
import { type Box, leaf, textOf } from '../box';
import { type Entry, RANKS } from './entry';
import type { Table } from './tables';
import { isBlank, SUM_FIELDS } from './values';

export const TOTAL = /^(?:grand |sub ?-?|net |page )?totals?\b|^कुल|^योग/i;
/** A sum of some lines only, or of one page. */
const PART_TOTAL =
  /^(?:sub ?-?|page )total|^total (?:for|of) (?:this )?page|(?:carried|brought) (?:forward|over)|^[bc]\/f\b/i;
/** The rows of a table of authorisations, where the last replaces the others. */
const EARLIER_STAGE = /^(?:initial|interim|enhancement)\b/i;
const LAST_STAGE = /^final(?: (?:approval|authori[sz]ation|request))?$/i;

const figureIn = (text: string): Paise | null => parseRupees(unsigned(text));

/** One line of a bill, in the table's columns. */
class BillRow {
  constructor(
    private readonly labels: (Label | null | undefined)[],
    readonly cells: Box[],
  ) {}

  /** Of two columns for one field, the one with the better label. */
  columnFor(...fields: Field[]): number {
    const ranks = this.labels.map((label) => (label && fields.includes(label.field) ? label.rank : Infinity));
    return ranks.some(Number.isFinite) ? ranks.indexOf(Math.min(...ranks)) : -1;
  }

  textAt = (at: number) => textOf(this.cells[at] ?? leaf(''));
  sumUnder = (...fields: Field[]) => figureIn(this.textAt(this.columnFor(...fields)));

  /** Without a known heading, the item is the first cell that holds words. */
  get item(): string {
    const named = this.textAt(this.columnFor('item'));
    const reasonAt = this.columnFor('reason');
    const texts = this.cells.map((_, at) => (at === reasonAt ? '' : this.textAt(at)));
    return named || (texts.find((text) => /\p{L}{2}/u.test(text) && figureIn(text) === null) ?? '');
  }

  /** Without a known heading, the remark is whatever words follow the sums. */
  get remark(): string {
    const [at, last] = [this.columnFor('reason'), this.textAt(this.cells.length - 1)];
    const isWords = last !== this.item && /\p{L}{3}/u.test(last) && figureIn(last) === null;
    return at >= 0 ? this.textAt(at) : isWords && this.sums.length > 1 ? last : '';
  }

  /** The cells under headings of sums that hold one. Serial and bill numbers are figures too. */
  get sums(): { label: Label; cell: Box }[] {
    return this.cells.flatMap((cell, at) => {
      const label = this.labels[at];
      return label && SUM_FIELDS.includes(label.field) && figureIn(textOf(cell)) !== null ? { label, cell } : [];
    });
  }
}

function deductionIn(row: BillRow): Entry['deduction'] {
  const [billed, paid] = [row.sumUnder('claimed'), row.sumUnder('approved', 'settled', 'netPaid')];
  const remark = row.remark;
  const wording = isBlank(remark) ? null : remark;
  // A table with one column of sums lists cuts, if it gives reasons for them.
  const onlyAmount = row.columnFor('deducted', 'approved', 'settled', 'netPaid') < 0;
  const gap = billed !== null && paid !== null ? billed - paid : null;
  const deductedPaise = onlyAmount ? billed : (row.sumUnder('deducted') ?? gap);
  const reason = findReasons(wording ?? '')[0] ?? findReasons(`${row.item} ${wording ?? ''}`)[0] ?? null;
  const isLeftBlank = deductedPaise === null && row.columnFor('deducted') >= 0 && billed !== null;
  if (deductedPaise === 0 || isLeftBlank || (!reason && (deductedPaise === null || (onlyAmount && !wording))))
    return undefined;
  return { item: row.item, billedPaise: onlyAmount ? null : billed, deductedPaise, reason, wording };
}

/** "Admission charges" is a charge, though it looks like "admissible charges". */
function summaryLabel(item: string): Label | null {
  const label = findLabel(item);
  const isLoose = label?.bySense || label?.field === 'other';
  return isLoose && (findListedItem(item) || !['other', 'tax', 'discount'].includes(headOf(item))) ? null : label;
}

/** A table of the lines of one bill gives a deduction for each line that was cut, and the totals. */
export function billEntries({ columns, rows }: Table, depth: number): Entry[] {
  const labels = columns.map(([label]) => label);
  const entries: Entry[] = [];
  const add = (field: Field, label: string, text: string, rank: number, { zone, element }: Box = leaf('')) =>
    entries.push({ field, label, text, rank, zone, element, depth, column: true });
  const addedUp = new Map<Label, Paise>();
  let totalled = false;

  for (const row of rows.map((cells) => new BillRow(labels, cells))) {
    const { item, sums } = row;
    const label = summaryLabel(item);
    const [first] = sums;
    const isTotal = row.cells.some((cell) => TOTAL.test(textOf(cell))) || LAST_STAGE.test(item);
    if (PART_TOTAL.test(item) || (!label && EARLIER_STAGE.test(item))) continue;
    const isSummary = label && (SUM_FIELDS.includes(label.field) || label.field === 'other' || label.field === 'utr');
    // "All charges" only looks like "Allowed charges" where the row has a cut and a reason for it.
    const isCutLine = label?.bySense && label.field === 'approved' && sums.length > 1 && deductionIn(row)?.wording;
    if (isSummary && !isCutLine && first && (sums.length === 1 || !isTotal)) {
      const { cell } = (label.field === 'discount' && sums.find((sum) => sum.label.field === 'deducted')) || first;
      add(label.field, label.key, textOf(cell), label.rank, cell);
      totalled ||= label.field !== 'tax';
    } else if (isTotal) {
      for (const { label, cell } of sums)
        add(label.field, label.key, textOf(cell), RANKS.total + label.rank / 10, cell);
      totalled = true;
    } else {
      for (const { label, cell } of sums) addedUp.set(label, (addedUp.get(label) ?? 0) + (figureIn(textOf(cell)) ?? 0));
      const deduction = deductionIn(row);
      if (!deduction) continue;
      const { zone, element } = row.cells[0] ?? leaf('');
      const text = deduction.wording ?? item;
      entries.push({ field: 'item', label: '', text, rank: 0, zone, element, depth, column: true, deduction });
    }
  }
  // A table of cuts alone lists only part of the bill, so its columns add up to nothing.
  const fields = labels.map((label) => label?.field);
  const wholeBill =
    !totalled && fields.includes('claimed') && (fields.includes('approved') || fields.includes('settled'));
  for (const [{ field, key }, paise] of wholeBill ? addedUp : []) add(field, key, String(toRupees(paise)), RANKS.shape);
  return entries;
}
