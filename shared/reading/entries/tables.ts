import { findLabel } from '../../vocabulary/find-label';
import { type Box, group, leaf, leavesOf, textOf } from '../box';
import { type Column, columnOf, headingsOf, joinedHeading } from './headings';
import { nameStayEnds } from './stay-ends';
import { isValueOf, leadingReference } from './values';

/** A box with more in it than this is a part of the page, and no cell of an undeclared table. */
const MAX_CELL_LEAVES = 12;

export interface Table {
  columns: Column[];
  /** The cells that the columns were read from. */
  headings?: Box[];
  /** A row with one cell, where the table has more, holds remarks on the row above. */
  rows: Box[][];
}

/** Gives each cell its own column, repeating cells that span rows and padding after those that span columns. */
function align(rows: Box[][], repeatAcross = false): Box[][] {
  const hanging: { cell: Box; rows: number }[] = [];
  return rows.map((cells) => {
    if (hanging.length === 0 && (cells.length === 1 || !cells.some(({ span }) => span))) return cells;
    const aligned: Box[] = [];
    const takeHanging = () => {
      for (let above = hanging[aligned.length]; above && above.rows-- > 0; above = hanging[aligned.length])
        aligned.push(above.cell);
    };
    for (const cell of cells) {
      takeHanging();
      for (let column = 0; column < (cell.span?.columns ?? 1); column++) {
        const placed = column === 0 || repeatAcross ? cell : leaf('');
        if (cell.span && cell.span.rows > 1) hanging[aligned.length] = { cell: placed, rows: cell.span.rows - 1 };
        aligned.push(placed);
      }
    }
    takeHanging();
    return aligned;
  });
}

/** Headings in two tiers ("Amount" over "Claimed" and "Approved") become one row. */
function joinTiers(upper: Box[], lower: Box[]): Box[] {
  const [above = [], below = []] = align([upper, lower], true);
  return below.map((cell, at) => {
    const upper = above[at] ?? cell;
    return upper === cell ? cell : { ...leaf(joinedHeading(textOf(upper), textOf(cell))), cell: cell.cell };
  });
}

const widthOf = ({ children }: Box) => children.reduce((sum, { span }) => sum + (span?.columns ?? 1), 0);

/** The rows in a box that follows a heading row: the box itself, or those of a body that is wrapped apart. */
function rowsIn(box: Box, width: number): Box[] {
  if (box.row) return [box];
  if (box.table) return [];
  const nested = box.children.filter((child) => child.row || (width > 2 && widthOf(child) === width));
  if (nested.length > 0) return box.children;
  return widthOf(box) === width && box.children.every((cell) => leavesOf(cell).length <= MAX_CELL_LEAVES) ? [box] : [];
}

/** The table whose heading row is `siblings[at]`, and the place after its last row. */
export function tableAt(siblings: Box[], at: number): { table: Table; next: number } | null {
  const first = siblings[at]?.children ?? [];
  const second = siblings[at + 1]?.children ?? [];
  const tiered =
    first.some(({ span }) => span && span.columns > 1) &&
    (first.some(({ span }) => span && span.rows > 1) ||
      (first.length > 1 && second.every(({ cell }) => cell === 'head')));
  const headings = tiered ? joinTiers(first, second) : (align([first])[0] ?? []);
  const columns = headingsOf(headings);
  if (!columns) return null;
  const rows: Box[] = [];
  let next = at + (tiered ? 2 : 1);
  for (let sibling = siblings[next]; sibling; sibling = siblings[++next]) {
    const found = rowsIn(sibling, columns.length);
    const remark =
      found.length === 0 && rows.length > 0 && rowsIn(siblings[next + 1] ?? leaf(''), columns.length).length > 0;
    if ((found.length === 0 && !remark) || (found.length === 1 && headingsOf(sibling.children))) break;
    for (const row of remark ? [sibling] : found) rows.push(row);
  }
  // Tiles show a value over its label, and the first value may read as a label too: "In hospital" over "Discharged".
  const isTile = ({ row, children: [, label] }: Box) =>
    !row && label && findLabel(label.text) && !isValueOf(columns[1]?.[0]?.field ?? 'other', label.text);
  if (columns.length === 2 && rows.some(isTile)) return null;
  const cells = align(rows.map((row) => (row.row || widthOf(row) === columns.length ? row.children : [row])));
  const fitted = cells.map((row) => (row.length === 1 || row.length >= columns.length - 1 ? row : [group(row)]));
  return rows.length > 0 ? { table: { columns, headings, rows: fitted }, next } : null;
}

/** A grid that was found by position, whose cells are in their columns already. */
export function placedTable({ table, children: [header, ...rows] }: Box): Table | null {
  if (!table || !header) return null;
  const headings = header.children;
  return { columns: nameStayEnds(headings).map(columnOf), headings, rows: rows.map(({ children }) => children) };
}

/** A comparison table, with labels down its first column and one claim in each of the others. */
export function sidewaysTable({ children: rows }: Box): Table | null {
  const numbers = rows.find(({ row, children: [label, ...cells] }) => {
    if (!row || !label || cells.length < 2 || findLabel(textOf(label))?.field !== 'claimNumber') return false;
    return cells.every((cell) => leavesOf(cell).length === 1 && leadingReference(cell.text));
  });
  if (!numbers) return null;
  const cellsAt = (column: number) => rows.map(({ children }) => children[column] ?? leaf(''));
  return { columns: cellsAt(0).map(columnOf), rows: numbers.children.slice(1).map((_, at) => cellsAt(at + 1)) };
}

/** A grid with no rows at all: a run of headings, then the cells of every row in one line. */
export function flatTable({ children: cells }: Box): Table | null {
  const width = cells.findIndex((cell) => cell.children.length > 0 || !findLabel(cell.text));
  // "Status" and then "Approved" are a label and its value, though the value could head a column too.
  const isPaired = findLabel(cells[0]?.text ?? '')?.field === 'status' && isValueOf('status', cells[1]?.text ?? '');
  const columns = width > 2 && !isPaired && cells.length % width === 0 ? headingsOf(cells.slice(0, width)) : null;
  if (!columns) return null;
  return {
    columns,
    rows: Array.from({ length: cells.length / width - 1 }, (_, at) => cells.slice((at + 1) * width, (at + 2) * width)),
  };
}
