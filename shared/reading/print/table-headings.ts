import { findLabel, findLabels } from '../../vocabulary/find-label';
import { leaf } from '../box';
import { headingsOf } from '../entries/headings';
import { VAGUE_SUM } from '../entries/values';
import { type Cell, cutsOf, type Line, OVERLAP_GAP, overlap, PARAGRAPH_GAP, unwrap } from './line';

/** Wrapped headings that are centred on each other make this many lines at most. */
const MAX_HEADING_LINES = 7;
const MAX_HEADING_GAP = 1.8;
const MAX_HEADING_LENGTH = 60;
const MIN_FIGURED_COLUMNS = 4;
const WIDE_COLUMNS = 8;
const FIGURES = /\d{3}|\d[/.-]\w+[/.-]\d|^\d+\.?$|^:|: \S/;

export const SERIAL_HEADING = /^(?:(?:s|sr|sl|serial|q|query|item|point)\W{0,2}(?:no?\.?)?|no\.?|#)$/i;
export const SERIAL = /^(?:Q\.? ?)?\(?(\d{1,3}|[a-z](?=[.)])|[ivx]{1,4}(?=[.)]))[.)]?$/i;

const mayHead = ({ cells }: Line) =>
  cells.every(({ text }) => text.length <= MAX_HEADING_LENGTH && !FIGURES.test(text.replace(/194 ?-?J/i, '')));

/** Puts the words of a lower line under those above. A heading over two others is given to each. */
function stack(upper: Cell[], lower: Cell[]): Cell[] | null {
  const over = (cell: Cell) => upper.filter((above) => overlap(above, cell) > 0);
  if (lower.some((cell) => over(cell).length > 1)) return null;
  const joined = lower.map((cell) => {
    const [above] = over(cell);
    if (!above) return cell;
    const text = unwrap(above.text, cell.text);
    const isShared = lower.some((other) => other !== cell && overlap(above, other) > 0);
    if (isShared) return findLabels(text).length > 0 ? { ...cell, text } : cell;
    return { text, start: Math.min(above.start, cell.start), end: Math.max(above.end, cell.end) };
  });
  const alone = upper.filter((above) => !lower.some((cell) => overlap(above, cell) > 0));
  return [...alone, ...joined].sort((a, b) => a.start - b.start);
}

/** Two headings that are printed close together come as one run of words. */
const partHeadings = (cell: Cell): Cell[] =>
  (!findLabel(cell.text) &&
    cutsOf(cell).find((parts) => parts.every(({ text }) => findLabel(text) && !VAGUE_SUM.test(text)))) || [cell];

const knownCount = (cells: Cell[]) => cells.filter(({ text }) => findLabels(text).length > 0).length;

/** The last words of wrapped headings: they begin in lower case, or hang under a few headings, apart from the rows. */
const endsHeadings = ({ cells, gap }: Line, below: Line | undefined, headings: Cell[]) =>
  gap <= PARAGRAPH_GAP &&
  (cells.every(({ text }) => /^$|^[(a-z₹]|^(?:rs|inr|no)\W*$/.test(text)) ||
    (cells.length < headings.length && ((below?.gap ?? 0) > PARAGRAPH_GAP || knownCount(cells) === cells.length)));

/** However loosely they are set, words with no figure that stand nearer the headings than the first full row are theirs. */
const hangsOverRow = ({ cells, gap }: Line, below: Line | undefined, headings: Cell[]) =>
  below !== undefined &&
  headings.length >= MIN_FIGURED_COLUMNS &&
  cells.length > 1 &&
  below.gap > gap &&
  below.cells.length >= headings.length - 2 &&
  !mayHead(below);

/** A numbered table is one whatever its other headings say. */
const headsNumberedRows = (cells: Cell[], below: Line[]) =>
  SERIAL_HEADING.test(cells[0]?.text ?? '') && below.some((line) => /^\W?(?:Q\W*)?0?1\b/.test(line.text));

/** So is one with a known heading or two over a row of figures. A wide table's row may have an empty cell or two. */
const headsFigures = (cells: Cell[], below: Line[]) =>
  cells.length >= MIN_FIGURED_COLUMNS &&
  knownCount(cells) > 1 &&
  below.some((line) => {
    const empty = cells.length - line.cells.length;
    const fits = empty >= 0 && empty <= (cells.length >= WIDE_COLUMNS ? 2 : 0);
    return fits && line.cells.filter(({ text }) => /^[\d,.]+$/.test(text)).length > 2;
  });

/**
 * The headings of a table that begins on `lines[at]`. They may be wrapped over several lines: of the rival readings,
 * the one that gives the most known headings wins.
 */
export function headingsAt(lines: Line[], at: number): { headings: Cell[]; next: number } | null {
  let best: { headings: Cell[]; next: number; known: number } | null = null;
  let headings: Cell[] | null = [];
  for (let next = at + 1; next <= at + MAX_HEADING_LINES; next++) {
    const line = lines[next - 1];
    if (!line || !mayHead(line) || (next > at + 1 && line.gap > MAX_HEADING_GAP)) break;
    // A title above a table stands further from the headings than their own lines do from each other.
    if (next === at + 2 && lines[at]?.cells.length === 1 && line.gap >= 1) break;
    headings = stack(
      headings,
      (line.cells.length > 2 || (lines[next]?.gap ?? 1) < OVERLAP_GAP) && !line.divided
        ? line.cells.flatMap(partHeadings)
        : line.cells,
    );
    if (!headings) break;
    const known = knownCount(headings);
    const isTail = endsHeadings(line, lines[next], headings);
    const isWorse = best && known < best.known + (isTail || line.gap < OVERLAP_GAP ? 0 : 1);
    if (headings.length < 2 || (isWorse && !hangsOverRow(line, lines[next], headings))) continue;
    const isTable =
      headingsOf(headings.map(({ text }) => leaf(text))) ||
      headsNumberedRows(headings, lines.slice(next, next + 3)) ||
      headsFigures(headings, lines.slice(next, next + 3));
    if (isTable) best = { headings, next, known };
  }
  return best;
}
