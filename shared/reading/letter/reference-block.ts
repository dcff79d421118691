import { middleOf } from '../../documents/files/lay-out';
import { hasDigit } from '../../text/phrases';
import { findLabel } from '../../vocabulary/find-label';
import { type Cell, cutsOf, type Line, OVERLAP_GAP, overlap, PARAGRAPH_GAP, unwrap } from '../print/line';

/** A cell with the lines that wrap under it, from one line of the block down to another. */
interface Stack extends Cell {
  top: number;
  bottom: number;
  left?: Stack;
  right?: Stack;
}

/** Only this many cells back can be above or beside a cell. */
const REACH = 24;
const SAME_LEVEL = 0.3;
/** Lines within a padded row are at most this share of the distance between rows. */
const TIGHT = 0.92;

const GROUPED_FIGURE = /^[\d,]+,\d{3}(?:\.\d\d)?$/;
const PLAIN_FIGURE = /^\d{3,7}(?:\.\d\d)?$/;

const isLabel = (text: string) => findLabel(text) !== null;
const hasOwnLabel = (text: string) => /^[^:]{0,45}:(?!\d)/.test(text);
const sharedHeight = (one: Stack, other: Stack) => Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);

/** The usual space between two rows of the block, which is more than a line's where its cells are padded. */
function rowPitch(lines: Line[]): number {
  const spaces: number[] = [];
  let widest = 0;
  for (const { cells, gap } of lines.slice(1)) {
    widest = Math.max(widest, gap);
    if (cells.length < 2 || !cells.some(({ text }) => isLabel(text) || text.startsWith(':')) || widest < OVERLAP_GAP)
      continue;
    spaces.push(widest);
    widest = 0;
  }
  return middleOf(spaces) || 1;
}

/** A value that fills its cell comes in one run with the label after it, which stands where other labels do. */
function withLabelsApart(lines: Line[]): Line[] {
  return lines.map((line, at) => {
    const near = lines.slice(Math.max(0, at - 4), at + 5).flatMap(({ cells }) => cells.slice(1));
    const opensColumn = (label: Cell) =>
      near.some(({ start, text }) => Math.abs(start - label.start) < 4 && isLabel(text));
    const parted = (cell: Cell) =>
      (!isLabel(cell.text) &&
        cutsOf(cell).find(([, label]) => /^[A-Z]/.test(label.text) && opensColumn(label) && isLabel(label.text))) ||
      cell;
    return {
      ...line,
      cells: line.cells.flatMap((cell, index) => (index > 0 && index < line.cells.length - 1 ? parted(cell) : cell)),
    };
  });
}

/** Whether a cell carries on the one above it. `opened` are the cells to its left on its line that did not. */
function carriesOn(above: Stack, cell: Cell, right: Cell | undefined, opened: Stack[], isTight: boolean): boolean {
  if (cell.text.startsWith(':') || (above.text.endsWith(':') && above.text.length > 1)) return false;
  const isNextFigure = PLAIN_FIGURE.test(cell.text) && PLAIN_FIGURE.test(above.text) && !isTight;
  if (isNextFigure || (/^(?:\(-\)|Less\b)/.test(cell.text) && right)) return false;
  if (GROUPED_FIGURE.test(cell.text) && !/(?:\b(?:rs|inr|of|to)\.?|₹)$/i.test(above.text)) return false;
  const [name = ''] = cell.text.split(':');
  const hasValue = right?.text.startsWith(':') || hasOwnLabel(cell.text);
  if (!hasOwnLabel(above.text) && isLabel(`${above.text} ${name}`) && !(hasValue && above.right)) {
    const areRows =
      right &&
      above.right &&
      isLabel(name) &&
      (isLabel(above.text) || hasDigit(right.text)) &&
      !above.right.text.startsWith(':');
    if (isTight || !areRows) return true;
  }
  if (hasOwnLabel(cell.text)) return false;
  if (isTight) return !(isLabel(above.text) && !above.right && !above.left && hasDigit(cell.text));
  if (hasValue || (isLabel(cell.text) && right)) return false;
  if (!above.left || isLabel(above.text) || above.right?.text.startsWith(':'))
    return /^[a-z(]/.test(cell.text) || (hasOwnLabel(above.text) && cell.start > above.start + 2);
  return !opened.some((stack) => above.left && overlap(stack, above.left) > 0) && !isLabel(cell.text);
}

function intoStacks(lines: Line[]): Stack[] {
  const pitch = rowPitch(lines);
  const isPadded = lines.slice(1).some(({ gap }) => gap < pitch * TIGHT) && pitch > 1;
  const stacks: Stack[] = [];
  let y = 0;
  for (const { cells, gap } of lines) {
    y += gap;
    const opened: Stack[] = [];
    const recent = stacks.slice(-REACH);
    let left: Stack | undefined;
    for (const [at, cell] of cells.entries()) {
      const [above, second] = recent.filter(
        (stack) => overlap(stack, cell) > 0 && y - stack.bottom <= Math.max(PARAGRAPH_GAP, pitch / 2),
      );
      const isTight = above !== undefined && y - above.bottom < pitch * TIGHT;
      if (
        above &&
        !second &&
        above.bottom < y &&
        (isTight || !isPadded) &&
        carriesOn(above, cell, cells[at + 1], opened, isTight)
      ) {
        const end = Math.max(above.end, cell.end);
        left = Object.assign(above, { text: unwrap(above.text, cell.text), bottom: y, end });
        continue;
      }
      const stack: Stack = { ...cell, top: y, bottom: y, left };
      if (left) left.right ??= stack;
      opened.push(stack);
      stacks.push(stack);
      left = stack;
    }
  }
  return stacks;
}

/**
 * The rows of a block of labels and values, in one column or two. Wrapped labels and values are put together again,
 * and each is followed by the cell that stands beside it, even where one is centred on the other.
 */
export function referenceRows(lines: Line[]): string[][] {
  const stacks = intoStacks(withLabelsApart(lines));
  const following = new Map<Stack, Stack>();
  const taken = new Set<Stack>();
  for (const [at, stack] of stacks.entries()) {
    const [beside] = stacks
      .slice(Math.max(0, at - REACH), at + REACH)
      .filter((other) => other.start > stack.start && overlap(stack, other) <= 0 && !taken.has(other))
      .filter((other) => sharedHeight(stack, other) > -SAME_LEVEL)
      .sort((a, b) => (overlap(a, b) > 0 ? a.top - b.top : a.start - b.start));
    if (!beside) continue;
    following.set(stack, beside);
    taken.add(beside);
  }
  return stacks.flatMap((first) => {
    const row: string[] = [];
    for (let stack = taken.has(first) ? undefined : first; stack; stack = following.get(stack)) row.push(stack.text);
    return row.length > 0 ? [row] : [];
  });
}
