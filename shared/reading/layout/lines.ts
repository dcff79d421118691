import type { Rect } from '../box';
import { heightOf, overlapDown, SLACK, widthOf } from '../page/position';
import { type Block, holds, type Part } from './blocks';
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

/** Cells that overlap from top to bottom are one line, whichever containers they are kept in. */
export function linesOf(cells: Cell[], header: Header): Cell[][] {
  const keys = cells.filter(({ isKey }) => isKey);
  for (const [at, key] of keys.entries())
    key.reach = reachOf(key, [keys[at - 1]?.block, keys[at + 1]?.block, header.blocks[0]], header);
  const lines: Cell[][] = [];
  let bottom = -Infinity;
  for (const cell of cells.flatMap((cell) => overRows(cell, keys)).sort((a, b) => a.reach.top - b.reach.top)) {
    const line = lines.at(-1);
    if (line && cell.reach.top < bottom - SLACK) line.push(cell);
    else lines.push([cell]);
    bottom = Math.max(bottom, cell.reach.bottom);
  }
  return lines;
}
