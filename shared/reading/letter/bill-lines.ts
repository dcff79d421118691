import { claimKey } from '../../claims/claim-key';
import { type BillLine, discountNoted, isTotal, MAX_DEDUCTIONS, withHead } from '../../claims/deductions/bill-line';
import { linesOf } from '../../claims/deductions/cuts-in-words';
import { namesItem } from '../../claims/deductions/find-listed-item';
import { type Head, headOf } from '../../claims/deductions/heads';
import { itemOf } from '../../claims/deductions/item-of';
import { daysNamed } from '../../claims/deductions/payers-terms';
import { findStatements, saysSamePrice } from '../../documents/facts/statements';
import { InputError } from '../../input-error';
import { counted } from '../../text/counted';
import { parseRupees, unsigned } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { agree } from '../../text/rupees';
import { findReasons } from '../../vocabulary/find-reasons';
import type { Row, Sheet } from '../registers/table';
import { readLetter } from './read-letter';

/** The first that fits a heading names it, so "Reason for deduction" is not a sum and "Amount paid" is not the bill. */
const HEADINGS = {
  quantity: /^(?:qty|quantity|units|nos|(?:no\W*(?:of )?)?days)\b/i,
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
const ACCOUNT_OF_PAYMENT =
  /^(?:less\W+)?(?:advance|deposit|balance|round(?:ed|ing)?[ -]?off|amount (?:paid|due|received))\b/i;
const NOT_KNOWN = /^n\/?a$/i;

function columnsIn({ cells }: Row): Columns | null {
  const columns: Columns = {};
  for (const [index, cell] of cells.entries()) {
    const column = (Object.keys(HEADINGS) as Column[]).find((name) =>
      HEADINGS[name].test(cell.replace(/_/g, ' ').trim()),
    );
    if (column && parseRupees(cell) === null) columns[column] = [...(columns[column] ?? []), index];
  }
  const isHeadings = cells.filter(Boolean).length > 1 && cells.every((cell) => parseRupees(cell) === null);
  return isHeadings && (columns.billed || columns.deducted) ? columns : null;
}

/** What the rows show, where the headings leave it open: which column names the item, and which is only a rate. */
function byContents(columns: Columns, body: Row[]): Columns {
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const all = Array.from({ length: width }, (_, at) => at);
  const figures = body.map(({ cells }) => cells.map((cell) => parseRupees(unsigned(cell.trim()))));
  const holds = (places: number[], check: (...sums: number[]) => boolean) => {
    const rows = figures
      .map((row) => places.flatMap((at) => row[at] ?? []))
      .filter(({ length }) => length === places.length);
    return rows.length > 0 && rows.every((sums) => check(...sums));
  };
  const [quantity = -1] = columns.quantity ?? [];
  const sums = columns.billed ?? [];
  const isRate = (at: number) =>
    sums.some(
      (amount) => amount > at && holds([quantity, at, amount], (count, rate, sum) => agree((count * rate) / 100, sum)),
    );
  // Of a gross sum, its discount and the net sum, the last is what was billed.
  const isGross = (at: number) =>
    sums.some(
      (net) =>
        net > at &&
        all.some(
          (off) => off > at && off < net && holds([at, off, net], (gross, less, left) => agree(gross - less, left)),
        ),
    );
  const variety = (at: number) =>
    new Set(
      body.flatMap(({ cells }, row) =>
        figures[row]?.[at] === null && /\p{L}{3} ?\p{L}/u.test(cells[at] ?? '') ? cells[at] : [],
      ),
    ).size;
  const [wordiest] = all
    .filter((at) => !columns.wording?.includes(at) && variety(at) > 0)
    .sort((a, b) => variety(b) - variety(a));
  const item = columns.item ?? (wordiest === undefined ? undefined : [wordiest]);
  const billed = sums.filter((at) => !item?.includes(at) && !isRate(at) && !isGross(at));
  return {
    ...columns,
    item,
    billed: billed.length > 0 ? billed : undefined,
    agreed: columns.agreed?.filter((at) => !isRate(at) || sums.some((amount) => amount < at)),
  };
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
    const paise = parseRupees(column === 'paid' ? typed : unsigned(typed));
    if (typed && paise === null)
      throw new InputError(`Row ${line}: "${typed}" is not an amount. Write it like 1,45,000.`);
    return paise && column === 'billed' && unsigned(typed) !== typed ? -paise : paise;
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
  if (deductedPaise && billedPaise && (deductedPaise < 0 || deductedPaise > billedPaise)) {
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

/** Takes what was returned off its own rows, the latest first. A discount or a deposit is no charge, and is left out. */
function takeOff(credit: BillLine, lines: BillLine[]): boolean {
  const { head } = withHead(credit);
  if (head === 'discount' || ACCOUNT_OF_PAYMENT.test(credit.item)) return true;
  const isOwn = [
    (line: BillLine) => namesItem(credit.item, line.item),
    (line: BillLine) => head !== 'other' && withHead(line).head === head,
  ];
  let left = -(credit.billedPaise ?? 0);
  for (const line of isOwn.flatMap((test) => lines.filter(test).reverse())) {
    const taken = Math.min(left, line.billedPaise ?? 0);
    if (taken > 0) line.billedPaise = (line.billedPaise ?? 0) - taken;
    left -= taken;
  }
  return left === 0;
}

function linesOfSheet({ rows }: Sheet): BillLine[] {
  const headed = rows.filter(columnsIn);
  const header =
    headed.find((row) => columnsIn(row)?.item) ?? headed.find((row) => Object.keys(columnsIn(row) ?? {}).length > 1);
  const named = header && columnsIn(header);
  if (!named) return [];
  // A printed bill repeats its headings on each page.
  const body = rows.slice(rows.indexOf(header) + 1).filter(({ cells }) => cells.join() !== header.cells.join());
  const columns = byContents(named, body);
  if (!columns.item) return [];
  for (const doubled of [columns.billed, columns.deducted].filter((indexes) => indexes && indexes.length > 1)) {
    const names = doubled?.map((index) => `"${header.cells[index]}"`).join(' and ');
    throw new InputError(`Row ${header.line}: ${names} could be the same sum. Remove the column that does not apply.`);
  }
  const lines: BillLine[] = [];
  let billedPaise = 0;
  for (const row of body) {
    const line = lineIn(row, columns);
    if (!line || (line.billedPaise && ACCOUNT_OF_PAYMENT.test(line.item))) continue;
    // Whatever it is called, a row that repeats the sum of all above it is their total.
    if (line.billedPaise === billedPaise && lines.length > 2 && withHead(line).head === 'other') continue;
    billedPaise += line.billedPaise ?? 0;
    if ((line.billedPaise ?? 0) >= 0) lines.push(line);
    else if (!takeOff(line, lines))
      throw new InputError(
        `Row ${row.line}: "${line.item}" takes off more than was billed for it. Take it off its own row.`,
      );
  }
  return lines;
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
