import { claimKey } from '../../claims/claim-key';
import { type BillLine, discountNoted, isTotal, MAX_DEDUCTIONS } from '../../claims/deductions/bill-line';
import { linesOf } from '../../claims/deductions/cuts-in-words';
import { type Head, headOf } from '../../claims/deductions/heads';
import { itemOf } from '../../claims/deductions/item-of';
import { daysNamed } from '../../claims/deductions/payers-terms';
import { findStatements, saysSamePrice } from '../../documents/facts/statements';
import { InputError } from '../../input-error';
import { counted } from '../../text/counted';
import { parseRupees } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { findReasons } from '../../vocabulary/find-reasons';
import type { Row, Sheet } from '../registers/table';
import { readLetter } from './read-letter';

/** The first that fits a heading names it, so "Reason for deduction" is not a sum and "Amount paid" is not the bill. */
const HEADINGS = {
  quantity: /^(?:qty|quantity|units|(?:no\W*(?:of )?)?days)\b/i,
  ignored:
    /^(?:s|sr|sl|serial)\W*no|^#|\b(?:no|number|code|date|qty|quantity|rate|days|unit|patient|claim)\W*$|^(?:unit )?(?:rate|price|mrp)\b|^claim no|%/i,
  agreed: /tariff|agreed|\bmou\b/i,
  group: /^(?:(?:bill|billing|charge|expense|service|item) )?(?:head|type|category|group|dep(?:t|artment))\W*$/i,
  wording: /reason|remark|comment|ground|justification/i,
  deducted:
    /deduct|disallow|non\W?(?:payable|admissible)|not (?:payable|paid|admissible|allowed)|inadmissible|\bcut\b|reject/i,
  paid: /\bpaid|payable|approved|admissible|allowed|settled|sanction/i,
  item: /\bitem(?!.*(?:amount|amt|total))|description|particular|^(?:heads|services?|details|expenses?)\b/i,
  billed: /bill|claimed|amount|\bamt\b|charge|gross|total|value|cost|₹|\b(?:rs|inr)\b/i,
};
type Column = keyof typeof HEADINGS;
type Columns = Partial<Record<Column, number[]>>;

/** What a bill files under these is of that head, whatever its name suggests. */
const BY_GROUP: Head[] = ['pharmacy', 'diagnostics', 'implant', 'icu'];
const NOTHING = /^(?:[-–—]+|nil|n\/?a|none)$/i;
const NOT_KNOWN = /^n\/?a$/i;

function columnsIn({ cells }: Row): Columns | null {
  const columns: Columns = {};
  for (const [index, cell] of cells.entries()) {
    const column = (Object.keys(HEADINGS) as Column[]).find((name) =>
      HEADINGS[name].test(cell.replace(/_/g, ' ').trim()),
    );
    if (column && parseRupees(cell) === null) columns[column] = [...(columns[column] ?? []), index];
  }
  if (!columns.item) [columns.item, columns.group] = [columns.group, undefined];
  return columns.item && (columns.billed || columns.deducted) ? columns : null;
}

/** Of a bill's notes, those that bear on a cut are kept, as lines with no sums. */
const noteIn = (note: string): BillLine | null =>
  saysSamePrice(note)
    ? { item: note, head: 'other', billedPaise: null, deductedPaise: null, reason: null, wording: null }
    : (discountNoted(note)[0] ?? null);

function lineIn({ line, cells }: Row, columns: Columns): BillLine | null {
  const cell = (column: Column) => cells[columns[column]?.[0] ?? -1]?.trim() ?? '';
  function sum(column: Column): Paise | null {
    const typed = cell(column);
    if (NOTHING.test(typed)) return column === 'billed' || NOT_KNOWN.test(typed) ? null : 0;
    // Accounts write a deduction as a negative, or in brackets.
    const paise = parseRupees(column === 'deducted' ? typed.replace(/^[-−]\s?|^\((.*)\)$/, '$1') : typed);
    if (typed && paise === null)
      throw new InputError(`Row ${line}: "${typed}" is not an amount. Write it like 1,45,000.`);
    return paise;
  }
  if (cells.some(isTotal) && (!cell('item') || isTotal(cell('item')))) return null;
  const item = (columns.item ?? []).flatMap((index) => cells[index]?.trim() || []).join(': ') || cell('group');
  const [note, more] = cells.filter(Boolean);
  if (note && !more && /[a-z]{3}/i.test(note)) return noteIn(note);
  const [billedPaise, deducted, paid] = [sum('billed'), sum('deducted'), sum('paid')];
  const deductedPaise =
    deducted ?? (billedPaise !== null && paid !== null ? billedPaise - paid : columns.deducted ? 0 : null);
  if (!billedPaise && !deductedPaise) return null;
  if (!item) throw new InputError(`Row ${line} has an amount and no item. Name it, or call it Total.`);
  if (deductedPaise !== null && billedPaise && (deductedPaise < 0 || deductedPaise > billedPaise)) {
    throw new InputError(`Row ${line}: more is ${deductedPaise < 0 ? 'paid' : 'cut'} than was billed.`);
  }
  const wording = NOTHING.test(cell('wording')) ? null : cell('wording') || null;
  const quantity = Number.parseInt(cell('quantity'), 10) || 0;
  const [own, ofGroup] = [headOf(item), headOf(cell('group'))];
  // A rate in the tariff's column is for one unit or for all, whichever comes nearer to the sum billed.
  const rate = parseRupees(cell('agreed'));
  const isEach = rate && billedPaise && Math.abs(rate * quantity - billedPaise) < Math.abs(rate - billedPaise);
  return {
    // The days give the room's rent, which no other line needs.
    item: own === 'room' && quantity && !daysNamed(item) ? `${item} (${counted(quantity, 'day')})` : item,
    billedPaise,
    deductedPaise,
    reason: findReasons(wording ?? '')[0] ?? null,
    wording,
    ...(ofGroup !== 'other' && (own === 'other' || BY_GROUP.includes(ofGroup)) && { head: ofGroup }),
    ...(rate ? { agreedPaise: isEach ? rate * quantity : rate } : {}),
  };
}

function linesOfSheet({ rows }: Sheet): BillLine[] {
  const start = rows.findIndex(columnsIn);
  const header = rows[start];
  const columns = header && columnsIn(header);
  if (!columns) return [];
  for (const doubled of [columns.billed, columns.deducted].filter((indexes) => indexes && indexes.length > 1)) {
    const names = doubled?.map((index) => `"${header.cells[index]}"`).join(' and ');
    throw new InputError(`Row ${header.line}: ${names} could be the same sum. Remove the column that does not apply.`);
  }
  // A printed bill repeats its headings on each page.
  const isHeading = (row: Row) => columnsIn(row) && row.cells.every((cell) => parseRupees(cell) === null);
  const body = rows.slice(start + 1).filter((row) => !isHeading(row));
  return body.flatMap((row) => lineIn(row, columns) ?? []);
}

function checked(lines: BillLine[], whenNone: string): BillLine[] {
  if (lines.length === 0) throw new InputError(whenNone);
  if (lines.length > MAX_DEDUCTIONS) {
    throw new InputError(
      `An audit takes at most ${MAX_DEDUCTIONS.toLocaleString('en-IN')} lines, and this has ${lines.length.toLocaleString('en-IN')}. Add them up by head.`,
    );
  }
  return lines;
}

/** The lines of a bill or a settlement kept as a spreadsheet, under whatever headings. */
export function linesOfSheets(sheets: Sheet[]): BillLine[] {
  const bills = sheets
    .map((sheet) => ({ name: sheet.name, lines: linesOfSheet(sheet) }))
    .filter(({ lines }) => lines.length > 0);
  if (bills.length > 1) {
    throw new InputError(
      `The sheets ${bills.map(({ name }) => `"${name}"`).join(' and ')} each hold a bill. Keep only one.`,
    );
  }
  return checked(
    bills[0]?.lines ?? [],
    'No bill lines were found. The sheet needs a column such as "Item", and one such as "Billed" or "Deducted".',
  );
}

/** The cuts that a payer's letter lists, or else the priced rows of a bill. */
export function linesOfLetter(text: string, claimNumber: string): BillLine[] {
  const claims = readLetter([{ text }]).claims.map(({ claim }) => claim);
  const own = claims.find((claim) => !claim.claimNumber || claimKey(claim.claimNumber) === claimKey(claimNumber));
  if (!own && claims.length > 0) {
    throw new InputError(`That is about claim ${claims[0]?.claimNumber}, and this case is ${claimNumber}.`);
  }
  const cuts = linesOf(own?.deductions ?? []);
  const charges = findStatements([text])
    .filter(({ topic }) => topic === 'charge')
    .map(({ quote, value }) => ({
      item: itemOf(quote),
      billedPaise: Number(value),
      deductedPaise: null,
      reason: null,
      wording: null,
    }));
  return checked(cuts.length > 0 ? cuts : charges, 'No bill lines were found in that. Add them one by one instead.');
}
