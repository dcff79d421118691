import { parseRupees } from '../../text/parse-rupees';
import { findLabel } from '../../vocabulary/find-label';
import type { Field } from '../../vocabulary/labels';
import { SUM_FIELDS } from '../entries/values';
import { type Cell, cutsOf, type Line, overlap, unwrap } from './line';
import { SERIAL, SERIAL_HEADING } from './table-headings';

/** Where a column lies: under its heading at first, and wider as its rows show. */
export interface Column extends Cell {
  holds: 'sums' | 'serials' | 'codes' | 'words';
}

const FIGURE = /^[-(]? ?(?:(?:₹|rs\.?|inr) ?)?\d[\d,.]{0,16}(?: ?\/-|\))?$|^(?:nil|-+)$/i;
/** A serial number may be set to the right of its column, and its heading to the left. */
const SERIAL_REACH = 8;
const CODE_FIELDS: (Field | null)[] = ['claimNumber', 'policyNumber', 'utr', 'admitted', 'discharged', 'date'];

export const isFigure = (text: string): boolean => FIGURE.test(text);

export const columnsUnder = (headings: Cell[]): Column[] =>
  headings.map((heading, at) => {
    if (at === 0 && SERIAL_HEADING.test(heading.text)) return { ...heading, holds: 'serials' };
    const field = findLabel(heading.text)?.field ?? null;
    return { ...heading, holds: SUM_FIELDS.includes(field) ? 'sums' : CODE_FIELDS.includes(field) ? 'codes' : 'words' };
  });

/** How well a cell fits a column: by its place, and by whether it is the kind of value that the column holds. */
function fitness(cell: Cell, column: Column): number {
  const isOdd =
    (column.holds === 'serials' && !SERIAL.test(cell.text)) ||
    (column.holds === 'sums' && !isFigure(cell.text) && parseRupees(cell.text) === null);
  if (column.holds === 'serials' && !isOdd && cell.start < column.end + SERIAL_REACH) return 2;
  const shared = overlap(cell, column);
  return (shared > 0 ? shared / (cell.end - cell.start) : shared / 4) - (isOdd ? 1.5 : 0);
}

function bestColumn(cell: Cell, columns: Column[]): number {
  const fits = columns.map((column) => fitness(cell, column));
  return fits.indexOf(Math.max(...fits));
}

/** A figure or a number that is printed close to its neighbour's words comes in one run with them. */
function partFigures(cell: Cell, columns: Column[], taken: number[]): Cell[] {
  const cuts = cutsOf(cell);
  const [first, last] = [cuts[0], cuts.at(-1)];
  if (!first || !last) return [cell];
  for (const [figure, words] of [first, [last[1], last[0]]] as const) {
    const at = bestColumn(figure, columns);
    const holds = columns[at]?.holds;
    const fits = holds === 'sums' ? isFigure(figure.text) : holds === 'codes' && /\d.*\d.*\d/.test(figure.text);
    const isWrapped = overlap(figure, columns[bestColumn(words, columns)] ?? figure) > 1;
    if (fits && !isWrapped && !taken.includes(at) && at !== bestColumn(words, columns))
      return [figure, ...partFigures(words, columns, [...taken, at])].sort((a, b) => a.start - b.start);
  }
  return [cell];
}

/** The next serial number is a cell of its own, however close the words after it stand. */
export function withSerialApart(line: Line, serial: number): Line {
  const [first, ...others] = line.cells;
  const [cut] = first && !line.divided ? cutsOf(first) : [];
  return cut && Number(SERIAL.exec(cut[0].text)?.[1]) === serial ? { ...line, cells: [...cut, ...others] } : line;
}

/** The words of a line, one text for each column. */
export function underColumns({ cells, divided }: Line, columns: Column[]): string[] {
  if (divided) return columns.map((_, at) => cells[at]?.text ?? '');
  const places = cells.map((cell) => bestColumn(cell, columns));
  const parted =
    cells.length < columns.length
      ? cells.flatMap((cell, at) => partFigures(cell, columns, places.toSpliced(at, 1)))
      : cells;
  const row = columns.map(() => '');
  for (const [at, cell] of parted.entries()) {
    const index = parted.length === columns.length ? at : bestColumn(cell, columns);
    row[index] = unwrap(row[index] ?? '', cell.text);
  }
  return row;
}

/** A heading may be centred over cells that are not, so a row with every cell filled shows better where columns lie. */
export function widenedBy({ cells, divided }: Line, columns: Column[]): Column[] {
  if (divided || cells.length !== columns.length) return columns;
  return columns.map((column, at) => {
    const { start, end } = cells[at] ?? column;
    const isMoved = overlap({ start, end }, column) < -2;
    return isMoved
      ? { ...column, start, end }
      : { ...column, start: Math.min(start, column.start), end: Math.max(end, column.end) };
  });
}
