import type { Rect } from '../box';
import { near } from './position';
import { rectOf, styleOf } from './screen';

const inOneColumn = (a: Rect, b?: Rect) => a.left === b?.left && a.right === b.right;
const isAsTall = (cell: Rect, row: Rect) => cell.top === row.top && cell.bottom === row.bottom;

/** The cells of a row that a browser lays out as a table's, with one cell in each column. Otherwise none. */
function columnsOf(row: Element, place: Rect): Rect[] {
  if (styleOf(row)?.display !== 'table-row') return [];
  const columns: Rect[] = [];
  for (const cell of row.children) {
    const rect = Number(cell.getAttribute('colspan')) > 1 ? undefined : rectOf(cell);
    if (!rect || !isAsTall(rect, place) || !near(rect.left, columns.at(-1)?.right ?? place.left)) return [];
    columns.push(rect);
  }
  return columns;
}

/** Measuring each cell of a long table is slow, and needless where its rows share their columns. */
export class TableRows {
  private readonly columnsBySection = new Map<ParentNode | null, Rect[]>();

  /** Where a row's cells are drawn, if it lines up with the first row of its section. Otherwise none. */
  cellsOf(row: Element, place: Rect): Rect[] {
    const columns = this.columnsBySection.get(row.parentNode);
    if (!columns) this.columnsBySection.set(row.parentNode, columnsOf(row, place));
    if (columns?.length !== row.childElementCount) return [];
    // A cell that is hidden or merged moves the last one out of its column.
    const last = row.lastElementChild && rectOf(row.lastElementChild);
    if (!last || !isAsTall(last, place) || !inOneColumn(last, columns.at(-1))) return [];
    return columns.map(({ left, right }) => ({ left, top: place.top, right, bottom: place.bottom }));
  }
}
