import type { Rect } from '../box';
import { heightOf, near, overlapAcross, overlapDown, SLACK, widthOf } from '../dom/position';
import { TOTAL } from '../entries/bill-entries';
import { type Block, type Blocks, holds, type Part, partAround } from './blocks';
import type { Header } from './header';

/** A block in its place in a grid. */
export interface Cell {
  block: Block;
  column: number;
  /** Set on a claim's number. */
  isKey: boolean;
  /** The stretch of the page that it keeps on one line. */
  reach: Rect;
}

/** A cell this many rows high may be merged over several. */
const MERGED_HEIGHT = 1.5;

/** A number reaches over the row that the markup puts it in, so that the second lines of cells stay in that row. */
function reachOf({ block }: Cell, others: (Block | undefined)[], header: Header): Rect {
  const isAlone = (part: Part) => !others.some((other) => other && holds(part, other));
  for (let part: Part | undefined = block.parent; part && isAlone(part); part = part.parent) {
    const { rect } = part.box;
    if (rect && widthOf(rect) > widthOf(header.rect) / 2) return rect;
  }
  return block.rect;
}

/** A cell that is merged over several rows stands in each of them. */
function overRows(cell: Cell, keys: Cell[]): Cell[] {
  const [first] = keys;
  if (!first || cell.isKey || cell.column < 0 || heightOf(cell.reach) < heightOf(first.reach) * MERGED_HEIGHT)
    return [cell];
  const rows = keys.filter(({ reach }) => overlapDown(reach, cell.reach) > heightOf(reach) / 2);
  return rows.length > 1 ? rows.map(({ reach }) => ({ ...cell, reach })) : [cell];
}

/** The markup's rows that hold a claim's number, or where no column has one, those that are built like the first. */
function rowsAmong(cells: Cell[]): Set<Part> {
  const inRows = cells.filter(({ block }) => block.parent.box.row);
  const keys = inRows.filter(({ isKey }) => isKey);
  const first = inRows[0]?.block.parent;
  const isAlike = ({ block: { parent: row } }: Cell) =>
    row.parent === first?.parent && row.box.children.length === first?.box.children.length;
  return new Set((keys.length > 0 ? keys : inRows.filter(isAlike)).map(({ block }) => block.parent));
}

/** Rows that have scrolled out of sight lie behind the list's totals and its pager, which are no part of them. */
export function withoutOverlays(cells: Cell[], blocks: Blocks): Cell[] {
  const rows = rowsAmong(cells);
  const liesOverRow = ({ rect, text, box }: Block) =>
    blocks.between(rect.top, rect.bottom).some(({ parent, rect: under }) => {
      if (!rows.has(parent) || overlapDown(rect, under) <= SLACK || overlapAcross(rect, under) <= SLACK) return false;
      // A frozen column lies over the rows too, but keeps to their lines.
      return (
        TOTAL.test(text) ||
        (box.cell !== undefined &&
          !near(rect.top, under.top) &&
          !near(rect.bottom, under.bottom) &&
          heightOf(rect) < heightOf(under) * MERGED_HEIGHT)
      );
    });
  if (rows.size === 0) return cells;
  const others = cells.map(({ block }) => block).filter(({ parent }) => parent.box.row && !rows.has(parent));
  const over = others.filter(liesOverRow);
  // Frozen columns cut a line of totals into parts, and only one of them says what it is.
  const holdsRows = ({ first, end }: Part) => [...rows].some((row) => first <= row.first && row.end <= end);
  const isOnItsLine = (block: Block) =>
    over.some(
      (total) =>
        TOTAL.test(total.text) && near(total.rect.top, block.rect.top) && !holdsRows(partAround(total, [block])),
    );
  const overlays = new Set([...over, ...others.filter(isOnItsLine)].map(({ parent }) => parent));
  return overlays.size > 0 ? cells.filter(({ block }) => !overlays.has(block.parent)) : cells;
}

/** Cells that overlap from top to bottom are one line, whichever containers they are kept in. */
export function linesOf(cells: Cell[], header: Header): Cell[][] {
  const keys = cells.filter(({ isKey }) => isKey);
  for (const [at, key] of keys.entries())
    key.reach = reachOf(key, [keys[at - 1]?.block, keys[at + 1]?.block, header.blocks[0]], header);
  const lines: Cell[][] = [];
  // Whatever lies over several rows, such as a scroll bar, must not make one line of them.
  const starts = keys
    .map(({ reach }) => reach)
    .sort((a, b) => a.top - b.top)
    .filter((reach, at, all) => reach.top >= (all[at - 1]?.bottom ?? Infinity) - SLACK);
  let [bottom, next] = [-Infinity, 0];
  for (const cell of cells.flatMap((cell) => overRows(cell, keys)).sort((a, b) => a.reach.top - b.reach.top)) {
    const line = lines.at(-1);
    for (; cell.reach.top >= (starts[next]?.top ?? Infinity) - SLACK; next++)
      if (line?.some(({ isKey, reach }) => isKey && reach.bottom <= cell.reach.top + SLACK)) bottom = -Infinity;
    if (line && cell.reach.top < bottom - SLACK) line.push(cell);
    else lines.push([cell]);
    bottom = Math.max(bottom, cell.reach.bottom);
  }
  return lines;
}
