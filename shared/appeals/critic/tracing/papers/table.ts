import { phrases } from '../../../../text/phrases';
import { findAll, type Match, type Span } from '../../../../text/spans';
import { type Named, type Parsed, parse } from '../words/parse';
import { isClinical, isMeasure, plainOf, type Term } from '../words/terms';
import { isQuality } from '../words/values';

/** `start` and `end` count from the left margin, and `at` from the top of the page. */
export type Cell = Match & Parsed & { at: Span };

const CELL = /[^\s|](?:[^\s|]| (?![\s|]))*/;
const NOT_A_RESULT = phrases('ref|reference|range|normal|interval|units?|method|s\\.? ?no|sr|sl|code|hsn|sac');
const LABEL_AND_VALUE = /(?<!\d): ?\S|^:/;
const MIN_COLUMNS = 3;

/** The cells of a row. A sentence is one cell, whatever the indents of its lines. */
export function cellsOf(page: string, { start, end }: Span): Cell[] {
  const text = page.slice(start, end);
  const indent = start - page.lastIndexOf('\n', start) - 1;
  const cells = text.includes('\n') ? [{ start: 0, end: text.length, text, groups: {} }] : findAll(CELL, text);
  return cells.map((cell) => ({
    ...cell,
    ...parse(plainOf(cell.text)),
    at: { start: start + cell.start, end: start + cell.end },
    start: cell.start + indent,
    end: cell.end + indent,
  }));
}

export const dayIn = (cell?: Parsed) => cell?.values.find(({ scale }) => scale === 'day')?.amount.toString();
const readingsIn = ({ values }: Parsed) => values.filter((value) => value.scale !== 'day' && !isQuality(value));
export const columnDay = (cell?: Parsed) =>
  dayIn(cell) ?? ['admission', 'discharge'].find((end) => cell?.plain.includes(end));

export function isHeader(cells: Cell[]): boolean {
  const days = cells.filter(columnDay).length;
  const isResult = (cell: Cell) =>
    (readingsIn(cell).length > 0 && !cell.plain.startsWith('day') && !cell.plain.includes('(')) ||
    (cell.terms.length === 0 && cell.values.some(({ scale }) => scale === 'outcome' || scale === 'response'));
  const isDatedRow = dayIn(cells[0]) !== undefined && days === 1;
  // "Date of admission | 3 Oct | Date of discharge | 9 Oct" is a form.
  const isForm = cells.some(
    ({ text, plain }, at) => LABEL_AND_VALUE.test(text) || (plain.startsWith('date of') && dayIn(cells[at + 1])),
  );
  return (cells.length >= MIN_COLUMNS || days > 1) && !isDatedRow && !isForm && !cells.some(isResult);
}

/** By its order when the row is full, and else by where it stands on the line. */
function headOf(cell: Cell, cells: Cell[], header: Cell[]): Cell | undefined {
  if (cells.length === header.length) return header[cells.indexOf(cell)];
  const dated = header.filter(columnDay);
  const readings = cells
    .slice(1)
    .filter((each) => each.terms.length === 0 && readingsIn(each).some(({ isLimit }) => !isLimit));
  if (dated.length === readings.length && readings.includes(cell)) return dated[readings.indexOf(cell)];
  const distance = (head: Cell) => Math.abs(head.start + head.end - cell.start - cell.end);
  return header.toSorted((a, b) => distance(a) - distance(b))[0];
}

function labelled(value: Named, label: Term[], head?: Cell): Named {
  const column = head?.terms ?? [];
  const outer = [...column.filter(isClinical), ...label.toReversed(), ...column];
  if (value.names.some((name) => isClinical(name) || name.sort === 'event'))
    return head ? { ...value, names: [...value.names, ...outer] } : value;
  const isReading = !isQuality(value) && value.scale !== 'day' && value.scale !== 'hours';
  const measure = isReading ? [...column, ...label].find(isMeasure) : undefined;
  const events =
    value.scale === 'day'
      ? outer.filter(({ sort }) => sort === 'event' || sort === 'procedure' || sort === 'test')
      : [];
  return { ...value, names: [...outer, ...value.names], measure, events };
}

/** A value alone in its cell is named by its column and by the cell that labels it, and dated by its column or its row. */
export function inRow(cells: Cell[], header: Cell[]): Cell[] {
  const rowDay = cells[0]?.terms.length === 0 ? dayIn(cells[0]) : undefined;
  return cells.map((cell, at) => {
    const head = cell.values.length > 0 ? headOf(cell, cells, header) : undefined;
    const isPrinted =
      at > 0 && head && NOT_A_RESULT.test(head.plain) && !head.terms.some(isClinical) && !columnDay(head);
    const labels = cells.slice(0, at).filter(({ terms }) => terms.length > 0);
    const label = (header.length > 0 ? labels[0] : labels.at(-1))?.terms ?? [];
    const side = head?.values.find(({ scale }) => scale === 'side')?.amount.toString();
    const values = cell.values.map((value) => ({
      ...labelled(value, label, head),
      when: value.when ?? columnDay(head) ?? rowDay,
      side: value.side ?? side,
    }));
    return { ...cell, values: isPrinted ? [] : values };
  });
}
