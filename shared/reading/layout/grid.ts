import { hasDigit } from '../../text/phrases';
import { type Box, group, leaf } from '../box';
import { around, near, overlapAcross, overlapDown, SLACK, widthOf } from '../dom/position';
import { isValueOf } from '../entries/values';
import { type Block, type Blocks, holds, partAround } from './blocks';
import { columnOf, fieldsOf, firstNumber, holdsNumber, NO_COLUMN, SEVERAL_COLUMNS } from './columns';
import { couldHead, type Head, type Header } from './header';
import { type Cell, linesOf, withoutOverlays } from './lines';

/** A grid as a plain table, and the blocks that it stands for. */
export interface Grid {
  table: Box;
  blocks: Block[];
}

/** Filters, totals and the headings of groups put the first row at most this many pixels under the header. */
const MAX_FIRST_ROW_GAP = 280;
/** Past a gap of this many pixels, or this many lines that are no rows, the grid has ended. */
const MAX_ROW_GAP = 160;
const MAX_LINES_ASIDE = 30;

const hasFigure = ({ text }: Block) => hasDigit(text);
const inReadingOrder = (a: Block, b: Block) =>
  overlapDown(a.rect, b.rect) > SLACK ? a.rect.left - b.rect.left : a.rect.top - b.rect.top;
const isCopy = (a: Block, b?: Block) =>
  a.text === b?.text && near(a.rect.left, b.rect.left) && near(a.rect.top, b.rect.top);

function boxOf(cells: Cell[]): Box {
  if (cells.length < 2) return cells[0]?.block.box ?? leaf('');
  const blocks = cells.map(({ block }) => block).sort(inReadingOrder);
  const boxes = blocks.filter((block, at) => !isCopy(block, blocks[at - 1])).map(({ box }) => box);
  return boxes.length > 1 ? group(boxes) : (boxes[0] as Box);
}

const row = (cells: Box[]): Box => ({ ...group(cells), row: true });

/** One cell for each column, and a last for whatever stands under no heading. What spans columns follows as a remark. */
function rowsOf(line: Cell[], heads: Head[]): Box[] {
  const columns: Cell[][] = [...heads.map(() => []), []];
  const wide: Cell[] = [];
  for (const cell of line) (cell.column === SEVERAL_COLUMNS ? wide : columns.at(cell.column))?.push(cell);
  return [row(columns.map(boxOf)), ...(wide.length > 0 ? [row([boxOf(wide)])] : [])];
}

const isHeadingLine = (line: Cell[]) =>
  !line.some(({ block }) => hasFigure(block)) && line.filter(({ block }) => couldHead(block)).length > 1;

const opensColumn = ({ block, column }: Cell, heads: Head[]) =>
  near(block.rect.left, heads[column]?.rect.left ?? Infinity);

function fits({ block: { rect }, column }: Cell, heads: Head[]): boolean {
  const head = heads[column]?.rect;
  if (!head) return false;
  return near(head.left, rect.left) || near(head.right, rect.right) || overlapAcross(head, rect) >= widthOf(rect);
}

/** For each cell that can be checked against its heading, whether it is what the heading promises. */
const checksOf = (line: Cell[], heads: Head[]) =>
  line.flatMap(({ column, block }) => {
    const [field] = fieldsOf(heads[column]);
    const checked = field === 'status' || (field && field !== 'other' && hasFigure(block));
    return checked ? { field, holds: isValueOf(field, block.text) } : [];
  });

function isRow(line: Cell[], heads: Head[], keyed: boolean): boolean {
  if (line.some(({ isKey }) => isKey)) return true;
  const filled = line.filter((cell) => fits(cell, heads)).length;
  if (!keyed) return filled >= 2 && filled * 3 >= line.length * 2 && !isHeadingLine(line);
  // A claim that has no number yet still fills its row and has a status, which a total does not.
  return (
    filled > heads.length / 2 &&
    line.some(({ block }) => hasFigure(block)) &&
    checksOf(line, heads).some(({ field, holds }) => field === 'status' && holds)
  );
}

/** The lines down to the last row, and the remarks that the markup keeps with that row. */
function bodyOf(lines: Cell[][], header: Header, keyed: boolean): { line: Cell[]; isRow: boolean }[] {
  const body: { line: Cell[]; isRow: boolean }[] = [];
  let [end, bottom] = [0, header.rect.bottom];
  for (const line of lines) {
    const isNextHeader = end > 0 && isHeadingLine(line) && line.every((cell) => opensColumn(cell, header.heads));
    const isFar = (line[0]?.reach.top ?? 0) - bottom > MAX_ROW_GAP || body.length - end > MAX_LINES_ASIDE;
    if (isFar || isNextHeader || (!keyed && end > 0 && end < body.length)) break;
    for (const { reach } of line) bottom = Math.max(bottom, reach.bottom);
    body.push({ line, isRow: isRow(line, header.heads, keyed) });
    if (body.at(-1)?.isRow) end = body.length;
  }
  const [first, last] = [body.find(({ isRow }) => isRow)?.line[0], body[end - 1]?.line[0]];
  if (!first || !last) return [];
  const rows = partAround(first.block, [last.block]);
  const holdsHeader = header.blocks.some((head) => holds(rows, head));
  const previous = body.slice(0, end - 1).findLast(({ isRow }) => isRow)?.line[0]?.block ?? header.blocks[0];
  const isWithLast = (block: Block) => previous && !holds(partAround(last.block, [block]), previous);
  const isKept = ({ block }: Cell) =>
    isWithLast(block) || (holds(rows, block) && (!holdsHeader || block.parent.box.row));
  while (keyed && body[end]?.line.every(isKept)) end++;
  return body.slice(0, end);
}

/** A bar of filters has labels side by side too, and the list's own headings stand between it and the first row. */
function standsOverHeader({ blocks, heads }: Header, below: Block[], first: Block): boolean {
  if (blocks.some(({ box }) => box.cell === 'head')) return false;
  return below.filter((block) => block.rect.bottom <= first.rect.top + SLACK && couldHead(block)).length > heads.length;
}

/** The rows under a header, wherever the markup keeps their cells. */
export function gridUnder(header: Header, blocks: Blocks, taken: Set<Block>): Grid | null {
  const { heads, rect: top } = header;
  const own = new Set(header.blocks);
  const isFree = (block: Block) => !own.has(block) && !taken.has(block);
  const isBelow = ({ rect }: Block) => rect.top >= top.bottom - SLACK;
  const below = blocks
    .between(top.bottom, top.bottom + MAX_FIRST_ROW_GAP)
    .filter((block) => isFree(block) && isBelow(block) && overlapAcross(block.rect, top) > 0)
    .sort(inReadingOrder);
  const number = firstNumber(below, heads);
  const first = number ?? below.find(hasFigure);
  if (!first || standsOverHeader(header, below, first)) return null;

  const keyColumn = number && columnOf(number.rect, heads);
  const opening = Math.min(...header.blocks.map(({ at }) => at));
  // A list that has been scrolled has rows behind its header and above it.
  const isScrolledPast = ({ at, box }: Block) => number && at > opening && box.cell === 'data';
  const cells: Cell[] = [];
  for (const block of blocks.within(partAround(first, header.blocks))) {
    if (!isFree(block) || !(isBelow(block) || isScrolledPast(block))) continue;
    const under = columnOf(block.rect, heads);
    // "Total" often spans the first columns of a bill.
    const column =
      under === SEVERAL_COLUMNS && !number
        ? heads.findIndex(({ rect }) => overlapAcross(rect, block.rect) > SLACK)
        : under;
    const isBeside =
      column === NO_COLUMN &&
      !block.box.cell &&
      (block.rect.right < top.left - MAX_ROW_GAP || block.rect.left > top.right + MAX_ROW_GAP);
    if (!isBeside) cells.push({ block, column, reach: block.rect, isKey: column === keyColumn && holdsNumber(block) });
  }
  const body = bodyOf(linesOf(withoutOverlays(cells, blocks), header), header, number !== undefined);
  const checks = checksOf(body.find(({ isRow }) => isRow)?.line ?? [], heads);
  const agreeing = checks.filter(({ holds }) => holds).length;
  if (body.length === 0 || (!number && (agreeing === 0 || agreeing * 2 < checks.length))) return null;

  const rows = body.flatMap(({ line, isRow }) => (isRow ? rowsOf(line, heads) : row([boxOf(line)])));
  const used = [...header.blocks];
  for (const { line } of body) for (const { block } of line) used.push(block);
  const headings = row([...heads.map(({ text }) => leaf(text)), leaf('')]);
  const rect = around([top, (used.at(-1) ?? first).rect]);
  return { table: { ...group([headings, ...rows]), table: true, rect }, blocks: used };
}
