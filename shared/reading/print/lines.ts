import { characterWidthOf, middleOf, type Piece, printedLines } from '../../documents/files/lay-out';
import type { PrintedPage } from '../../documents/files/printed-page';
import { leaf } from '../box';
import { headingsOf } from '../entries/headings';
import { withBillRowsApart } from './bill-rows';
import { type Cell, dividedCells, type Line, withCells } from './line';
import { mendPrint } from './mend-print';

const DIVIDER = /[|\t]/;
const RULE = /^[\s|+:]*[-=_*~─━]{3}[-=_*~─━\s|+:]*$/;
const CSV_CELL = /(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g;
/** Stands in for the ">" marks of a quoted message, which are taken off. */
const QUOTED_MAIL = 'Original Message';
/** No printed table is wider. A line of more cells is read as plain words. */
const MAX_CELLS = 40;
/** The distance between the lines of a paragraph, in heights of its letters. */
const PITCH = { least: 0.95, usual: 1.3, most: 2.2 };
const MIN_PROSE_LENGTH = 60;

/** Justified text has wide gaps between its words, and they part no columns. */
const isSentence = (line: string) => !/ {4}|:/.test(line.trim()) && /[a-z,.] {2,3}[a-z]/.test(line);

function cellsOf(line: string): Cell[] {
  if (DIVIDER.test(line))
    return dividedCells(
      line
        .replace(/^ *\||\|$/g, '')
        .split(DIVIDER)
        .map((text) => text.trim()),
    );
  const spaced = isSentence(line) ? line.replace(/(?<=\S) +/g, ' ') : line;
  return [...spaced.matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
}

/** A list exported as CSV is given tabs in place of its commas. Any other text is left as it is. */
function commasToTabs(lines: string[]): string[] {
  const cells = (line: string) =>
    [...line.matchAll(CSV_CELL)].map(([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain ?? '');
  const headings = cells(lines[0] ?? '');
  const isList = headings.length > 2 && headingsOf(headings.map((text) => leaf(text)));
  return isList ? lines.map((line) => cells(line).join('\t')) : lines;
}

function typedLines(text: string, page: number): Line[] {
  const written = text.replace(/^>/m, `${QUOTED_MAIL}\n\n>`).split(/\r\n|[\n\r]/);
  const lines: Line[] = [];
  let gap = 1;
  for (const line of commasToTabs(written.map((words) => mendPrint(words.replace(/^(?:> ?)+/, ''))))) {
    const isEmpty = !line.trim() || RULE.test(line);
    if (!isEmpty) lines.push(withCells({ gap, page, size: 1, divided: DIVIDER.test(line) }, cellsOf(line)));
    gap = isEmpty ? 2 : 1;
  }
  return withBillRowsApart(lines);
}

function placedLines(pieces: Piece[], page: number, unit: number): Line[] {
  const printed = printedLines(pieces).filter(({ runs }) => !runs.every(({ text }) => RULE.test(text)));
  const runs = printed.flatMap((line) => line.runs);
  const usualHeight = middleOf(runs.map(({ height }) => height)) || 1;
  const heights = printed.map((line) => middleOf(line.runs.map(({ height }) => height)) || usualHeight);
  const drops = printed.map(({ y }, at) => (y - (printed[at - 1]?.y ?? y)) / (heights[at] ?? 1));
  const wrapped = drops.filter((drop, at) => {
    const above = printed[at - 1]?.runs.at(-1)?.text ?? '';
    return above.length >= MIN_PROSE_LENGTH && /[a-z,]$/.test(above) && drop > PITCH.least && drop < PITCH.most;
  });
  const pitch = middleOf(wrapped) || PITCH.usual;
  return printed.map((line, at) => {
    const cells = line.runs.flatMap(({ text, x, width }) => {
      const words = mendPrint(text).replace(/^\| ?| ?\|$/g, '');
      return words ? { text: words.replace(/\s+/g, ' '), start: x / unit, end: (x + width) / unit } : [];
    });
    const gap = at === 0 ? 1 : (drops[at] ?? 0) / pitch;
    return withCells({ gap, page, size: (heights[at] ?? 0) / usualHeight }, cells);
  });
}

/** A colon that stands alone, or a rupee sign, belongs to the value after it. */
function withSignsJoined(line: Line): Line {
  if (line.cells.length > MAX_CELLS) return withCells(line, [{ text: line.text, start: 0, end: line.text.length }]);
  const cells: Cell[] = [];
  for (const cell of line.cells) {
    const sign = cells.at(-1);
    const joins = sign && !line.divided && /^(?::-?|(?:: )?(?:₹|rs\.?|inr))$/i.test(sign.text);
    if (joins && (sign.text.startsWith(':') ? !cell.text.endsWith(':') : /^\d/.test(cell.text)))
      cells[cells.length - 1] = { ...sign, text: `${sign.text} ${cell.text}`, end: cell.end };
    else cells.push(cell);
  }
  return withCells(line, cells);
}

/** The lines of all pages in order: from rectangles where a page has them, else from the spacing of its text. */
export function linesOf(pages: PrintedPage[]): Line[] {
  const sheets = pages.flatMap((page): PrintedPage[] =>
    page.pieces?.length
      ? [page]
      : page.text
          .trimEnd()
          .split('\f')
          .map((text) => ({ text })),
  );
  const unit = characterWidthOf(sheets.flatMap(({ pieces }) => pieces?.filter(({ text }) => text.trim()) ?? []));
  return sheets
    .flatMap(({ text, pieces }, at) => (pieces ? placedLines(pieces, at + 1, unit) : typedLines(text, at + 1)))
    .filter(({ text }) => text)
    .map(withSignsJoined);
}
