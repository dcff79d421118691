import { findLabel } from '../../vocabulary/find-label';
import { MARKER } from '../entries/values';
import { type Line, OVERLAP_GAP, overlap, PARAGRAPH_GAP, unwrap, withCells } from '../print/line';
import { type TextTable, textTableAt } from '../print/text-tables';
import { withCardsPaired } from './cards';
import { referenceRows } from './reference-block';

/** A paragraph or list item with its wrapped lines joined, a row of cells, or a whole table. */
export interface Block {
  text: string;
  /** One for a paragraph, and none for a table. */
  cells: string[];
  table?: TextTable;
  /** The number, letter or dash before an item of a list. */
  marker?: string;
  /** Its first line. */
  line: Line;
}

/** A line at least this long that ends in mid-sentence was wrapped by the printer. */
const MIN_WRAPPED_LENGTH = 45;
/** A line that is this near the length of the longest around it ran into the margin. */
const FULL_LINE = 0.82;
const MAX_ROW_GAP = 2.6;

/** A marker set apart from its words by a hanging indent is no column of its own. */
function withMarkerJoined(line: Line): Line {
  const [marker, words, ...others] = line.cells.filter(({ text }) => text);
  if (!marker || !words || MARKER.exec(line.text)?.[0] !== marker.text) return line;
  const joined = { ...marker, text: `${marker.text} ${words.text}`, end: words.end };
  return withCells({ ...line, divided: line.divided && others.length > 0 }, [joined, ...others]);
}

/** A list that was laid out as a table gives each number a line of its own. */
const isLoneMarker = (text: string) => /[.)]$/.test(text) && MARKER.exec(`${text} x`)?.[0] === text;

function opensWithLabel(text: string): boolean {
  const [, name] = /^([^:]{2,40}):/.exec(text) ?? [];
  return name !== undefined && (findLabel(name) !== null || /^[A-Z].{0,25}$/.test(name));
}

/** Whether a line carries on the sentence or value of the line above it. */
function continues(block: Block, above: Line, line: Line, width: number): boolean {
  const [before, text] = [above.text, line.text];
  const inSentence = /\b(?:rs|no|mrs?|ms|dr)\.$|\b(?:of|to|for|the|and|on|from|with|under|by|is|as|a|in)$/i.test(
    before,
  );
  if (isLoneMarker(block.text)) return true;
  // OCR puts an empty line between the lines of a widely spaced letter, also in mid-sentence.
  if (line.gap > PARAGRAPH_GAP)
    return before.length >= MIN_WRAPPED_LENGTH && /[a-z,]$/.test(before) && /^[a-z]{2,}[ ,]/.test(text);
  const isLong = before.length >= MIN_WRAPPED_LENGTH;
  if (MARKER.test(text)) return isLong && inSentence && !/(?:and|or)$/.test(before) && !block.marker;
  if (/:-?$/.test(before) || Math.abs(line.size - above.size) > 0.25) return false;
  if (/^[a-z]/.test(text) && isLong) return true;
  if ((opensWithLabel(text) && !(isLong && inSentence)) || findLabel(text)) return false;
  if (/^[a-z]/.test(text) || inSentence || findLabel(`${before} ${text.split(/ ?:/)[0]}`)) return true;
  if (/^\d/.test(text) && findLabel(before.split(' ').at(-1) ?? '')) return true;
  const indent = (line.cells[0]?.start ?? 0) - (block.line.cells[0]?.start ?? 0);
  if (indent > 1.5 && (block.marker || (indent > 3 && block.text.includes(':')))) return true;
  if (!isLong) return false;
  const isFull = before.length >= width * FULL_LINE;
  if (block.marker && !isFull && block.line === above) return false;
  if (/[.।]$/.test(before)) return isFull && block.line !== above && /[a-z] [a-z]/.test(text);
  return /[a-z]{2} [a-z]{2,} /.test(before) || (isFull && before.length > 70 && !/[a-z]/.test(text));
}

const isSpread = (line?: Line) => line !== undefined && line.cells.length > 1 && !line.divided;

/** The first line of a wrapped cell stands above its neighbours where they are centred, or sit at the bottom. */
function leadsIntoRow(lines: Line[], at: number): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  if (!line || !next || line.divided) return false;
  const isSetOff = line.gap > PARAGRAPH_GAP && next.gap <= PARAGRAPH_GAP && line.text.length < MIN_WRAPPED_LENGTH;
  return next.gap < OVERLAP_GAP || (isSetOff && isSpread(next) && !textTableAt(lines, at + 1) && !/:$/.test(line.text));
}

/** The end of the run of lines from `from` whose cells stand side by side. */
function endOfCells(lines: Line[], from: number): number {
  let [at, spread] = [from + 1, lines[from] as Line];
  for (let line = lines[at]; line && line.gap <= MAX_ROW_GAP && !line.divided; line = lines[++at]) {
    const [cell] = line.cells;
    const crosses = cell && spread.cells.filter((other) => overlap(cell, other) > 0).length > 1;
    const isNear = line.gap <= PARAGRAPH_GAP && !crosses && !MARKER.test(line.text);
    const isIndented = cell && cell.start > (spread.cells[0]?.end ?? 0);
    const joins = isSpread(line) || isIndented || isNear || leadsIntoRow(lines, at);
    if (!joins || (!isIndented && line.text.length > MIN_WRAPPED_LENGTH && !isSpread(line))) break;
    if (textTableAt(lines, at)) break;
    if (isSpread(line)) spread = line;
  }
  return at;
}

const blockOf = (cells: string[], line: Line): Block => {
  const text = cells.join(' ');
  return { text, cells, line, marker: MARKER.exec(text)?.[0] };
};

/** Lines as paragraphs, list items, rows of labelled values and tables. */
export function blocksOf(flow: Line[]): Block[] {
  const printed = withCardsPaired(flow);
  const lines = printed.map(withMarkerJoined);
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] as Line;
    const found = textTableAt(printed, at);
    const above = lines[at - 1];
    const width = Math.max(...lines.slice(Math.max(0, at - 6), at + 6).map(({ text }) => text.length));
    let next = at + 1;
    if (found) {
      blocks.push({ text: '', cells: [], table: found.table, line });
      [open, next] = [undefined, found.next];
    } else if (isSpread(line) || leadsIntoRow(lines, at)) {
      [open, next] = [undefined, endOfCells(lines, at)];
      for (const [row, cells] of referenceRows(lines.slice(at, next)).entries())
        blocks.push(blockOf(cells, row === 0 ? line : { ...line, gap: 1 }));
    } else if (open && above && !line.divided && continues(open, above, line, width)) {
      open.text = unwrap(open.text, line.text);
      open.cells = [open.text];
      open.marker ??= MARKER.exec(open.text)?.[0];
    } else {
      const block = blockOf(
        line.cells.flatMap(({ text }) => text || []),
        line,
      );
      blocks.push(block);
      open = block.cells.length === 1 ? block : undefined;
    }
    at = next;
  }
  return blocks;
}
