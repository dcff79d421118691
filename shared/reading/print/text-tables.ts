import { hasDigit } from '../../text/phrases';
import { findLabel } from '../../vocabulary/find-label';
import { TOTAL } from '../entries/bill-entries';
import { SIGN_OFF } from '../entries/letter-ends';
import { MARKER } from '../entries/values';
import { type Cell, type Line, OVERLAP_GAP, overlap, PARAGRAPH_GAP, unwrap } from './line';
import { type Column, columnsUnder, isFigure, underColumns, widenedBy, withSerialApart } from './table-columns';
import { headingsAt, SERIAL } from './table-headings';

export interface TextTable {
  headings: string[];
  rows: string[][];
}

/** One line of a table's body. An anchor holds its row's figures; the other lines are wrapped words. */
interface BodyLine {
  texts: string[];
  gap: number;
  isAnchor: boolean;
  remark?: string;
}

/** How many lines of wrapped words, or of what a page break left, can stand between two rows' figures. */
const MAX_LINES_BETWEEN = 12;
const MAX_STRAY_LINES = 4;
/** A padded row stands further from the next than its own lines do, by at least this much. */
const ROW_PADDING = 0.1;
/** A row that opens a page stands apart from the one before. */
const PAGE_GAP = 9;

const keyOf = (cells: { text: string }[]) => cells.map(({ text }) => text.replace(/\W/g, '')).join();

function isAnchor(texts: string[], columns: Column[], opensRow: boolean): boolean {
  const filled = texts.filter(Boolean);
  const hasFigure = columns.some(({ holds }, at) =>
    holds === 'serials' ? SERIAL.test(texts[at] ?? '') : holds === 'sums' && isFigure(texts[at] ?? ''),
  );
  if (hasFigure || (filled.length > 1 && TOTAL.test(filled[0] ?? ''))) return true;
  const isFull = filled.length > columns.length / 2 && columns[0]?.holds !== 'serials';
  if (filled.some((text) => /\d{3}|\d[/.-]\d/.test(text))) return isFull;
  return isFull && !columns.some(({ holds }) => holds === 'sums') && (opensRow || hasDigit(texts[0] ?? ''));
}

const hasColumnOfColons = (line?: Line) => line?.cells.some(({ text }, at) => at > 0 && /^: ?\S/.test(text)) ?? false;

const isFullRow = (columns: Column[]) => (line: Line) =>
  line.cells.length > 2 && line.cells.length >= columns.length - 2;

/** Prose, a labelled value or a title, which lies across the columns or has no place in them. */
function isForeign(lines: Line[], at: number, columns: Column[]): boolean {
  const { cells, text, divided, gap } = lines[at] as Line;
  const [first] = cells;
  const isSummary =
    cells.length === 2 &&
    columns.length > 2 &&
    hasDigit(cells[1]?.text ?? '') &&
    findLabel(first?.text ?? '') &&
    !/^(?:grand )?total$/i.test(first?.text ?? '');
  const isLabel = (cell: Cell) =>
    findLabel(cell.text) !== null ||
    lines[at + 1]?.cells.some((below) => overlap(cell, below) > 0 && findLabel(`${cell.text} ${below.text}`));
  const isTwoPairs = cells.length === 4 && cells.every((cell, at) => (at % 2 ? !findLabel(cell.text) : isLabel(cell)));
  if (isTwoPairs) return true;
  if (isSummary && !lines.slice(at + 1, at + 4).some(isFullRow(columns))) return true;
  if (divided) return false;
  const across = cells.some((cell) => columns.filter((column) => overlap(cell, column) > 1).length > 1);
  const atMargin = first && first.start < (columns[1]?.start ?? 0) - 2;
  const isLabelled = atMargin && /^[a-z][^:]{1,45}:/i.test(text) && cells.length < columns.length;
  const standsAlone = gap > PARAGRAPH_GAP && (lines[at + 1]?.gap ?? gap) > PARAGRAPH_GAP;
  const isListed = MARKER.test(text) && columns[0]?.holds !== 'serials' && cells.length < Math.min(3, columns.length);
  return (
    Boolean(isLabelled) ||
    isListed ||
    (cells.length === 1 && (across || standsAlone || lines[at - 1]?.divided === true))
  );
}

/** "Reason: …" on a line of its own says why the row above was cut, if other rows have such a line or follow it. */
function remarkAt(lines: Line[], at: number, columns: Column[]): string | null {
  const remarkIn = (line?: Line) => {
    const [, label = '', remark = ''] = /^([^:]{3,30}):(.*)/.exec(line?.text ?? '') ?? [];
    return findLabel(label)?.field === 'reason' ? remark.trim() : null;
  };
  const isAmongRows = remarkIn(lines[at - 2]) !== null || lines.slice(at + 1, at + 3).some(isFullRow(columns));
  return isAmongRows ? remarkIn(lines[at]) : null;
}

/** The first rows show where the columns lie before any wrapped line is placed in one. */
const seenIn = (lines: Line[], headed: Column[]): Column[] =>
  lines.reduce((columns, line) => {
    const isRow = line.cells.every((cell, at) => headed[at]?.holds !== 'sums' || isFigure(cell.text));
    return isRow && line.page === lines[0]?.page && hasDigit(line.text) ? widenedBy(line, columns) : columns;
  }, headed);

function bodyFrom(lines: Line[], from: number, headed: Column[]) {
  const body: BodyLine[] = [];
  let columns = seenIn(lines.slice(from, from + MAX_STRAY_LINES), headed);
  let [kept, next, strays, serial] = [0, from, 0, 0];
  for (let at = from; at < lines.length && body.length - kept <= MAX_LINES_BETWEEN; at++) {
    const printed = lines[at] as Line;
    const line = headed[0]?.holds === 'serials' ? withSerialApart(printed, serial + 1) : printed;
    const mayHead = line.gap > 1 || line.page !== lines[at - 1]?.page || line.divided || strays > 0;
    const headings = mayHead ? headingsAt(lines, at) : null;
    // The top lines of a row's wrapped cells can read like headings too.
    const again = headings && (lines[headings.next]?.gap ?? 1) > OVERLAP_GAP ? headings : null;
    if (SIGN_OFF.test(line.text) || (hasColumnOfColons(line) && remarkAt(lines, at, columns) === null)) break;
    if (again && keyOf(again.headings) !== keyOf(headed)) break;
    if (again) {
      [at, strays] = [again.next - 1, 0];
      continue;
    }
    const [remark, above] = [remarkAt(lines, at, columns), body.at(-1)];
    if (above && remark !== null) {
      above.remark = remark;
      [kept, next] = [body.length, at + 1];
      continue;
    }
    const texts = underColumns(line, columns);
    const anchors = isAnchor(texts, columns, kept === 0 || line.gap > PARAGRAPH_GAP || line.divided === true);
    const resumes = anchors && isFullRow(columns)(line);
    if (
      (line === printed && isForeign(lines, at, columns)) ||
      (strays > 0 && !resumes && line.gap > OVERLAP_GAP && (lines[at + 1]?.gap ?? 1) > OVERLAP_GAP)
    ) {
      // A row may be a title over the next few, and a page break leaves lines that no other page repeats.
      const nearBreak =
        lines[Math.max(from, at - MAX_STRAY_LINES)]?.page !== (lines[at + MAX_STRAY_LINES] ?? line).page;
      if (++strays > (nearBreak ? MAX_STRAY_LINES : Number(line.cells.length === 1 && !line.text.includes(':')))) break;
      continue;
    }
    body.push({
      texts,
      gap:
        line.page === lines[at - 1]?.page || anchors || (lines[at + 1]?.gap ?? 1) > OVERLAP_GAP ? line.gap : PAGE_GAP,
      isAnchor: anchors,
    });
    const wraps = kept > 0 && kept === body.length - 1 && strays === 0 && line.gap <= PARAGRAPH_GAP;
    if (anchors || wraps) [kept, next, strays] = [body.length, at + 1, 0];
    if (anchors) [columns, serial] = [widenedBy(line, columns), Number(SERIAL.exec(texts[0] ?? '')?.[1] ?? serial)];
  }
  return { body: body.slice(0, kept), next };
}

/** Wrapped lines go to the row that they stand closest to. Where all stand alike, cells hang from the top. */
function intoRows(body: BodyLine[]): BodyLine[][] {
  const anchors = body.flatMap((line, at) => (line.isAnchor ? at : []));
  const cuts = anchors.slice(1).flatMap((anchor, previous) => {
    const gapAt = (at: number) => body[at]?.gap ?? 0;
    let cut = anchor;
    for (let at = anchor; at > (anchors[previous] ?? 0); at--) if (gapAt(at) > gapAt(cut) + ROW_PADDING) cut = at;
    return gapAt(cut) < OVERLAP_GAP ? [] : cut;
  });
  return [0, ...cuts].map((start, at) => body.slice(start, cuts[at]));
}

/** The last words of two wrapped labels stand side by side as headings do: "Admission", under "Date of : 2 May". */
const endsLabels = (lines: Line[], at: number) =>
  hasColumnOfColons(lines[at - 1]) && (lines[at]?.gap ?? 0) <= PARAGRAPH_GAP && lines[at]?.cells.length === 2;

/** The table that begins on `lines[at]`, carried on over page breaks, with wrapped cells put together again. */
export function textTableAt(lines: Line[], at: number): { table: TextTable; next: number } | null {
  const found = headingsAt(lines, at);
  if (!found || endsLabels(lines, at) || hasColumnOfColons(lines[found.next])) return null;
  const { body, next } = bodyFrom(lines, found.next, columnsUnder(found.headings));
  if (body.length === 0) return null;
  const headings = found.headings.map(({ text }) => text);
  const hasRemarks = body.some(({ remark }) => remark !== undefined);
  const rows = intoRows(body).map((row) => {
    const cells = headings.map((_, column) => row.reduce((text, { texts }) => unwrap(text, texts[column] ?? ''), ''));
    return hasRemarks ? [...cells, row.flatMap(({ remark }) => remark ?? []).join(' ')] : cells;
  });
  return { table: { headings: hasRemarks ? [...headings, 'Reason'] : headings, rows }, next };
}
