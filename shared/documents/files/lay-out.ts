/** A piece of text and its place on a page, in any one unit, with `y` its baseline, growing downwards. */
export interface Piece {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The pieces of one line, joined into runs of words wherever only a space parts them. */
export interface PrintedLine {
  y: number;
  runs: Piece[];
}

/** Gaps, in the text's own height or character width. */
const SAME_LINE_HEIGHTS = 0.35;
const SPACE_HEIGHTS = 0.15;
const COLUMN_CHARACTERS = 1.7;
/** A table with little padding parts its cells by no more than this, and so does justified text its words. */
const NARROW_COLUMN_HEIGHTS = 0.42;
/** A line of this many pieces shows how wide its spaces are, and a column's gap is wider by this much. */
const SPACED_LINE = { pieces: 8, widerBy: 1.5 };
const ALIGNED_HEIGHTS = 0.12;
/** Letters of one font whose widths differ by less than this share are all of one width. */
const EVEN_WIDTH = 0.005;
const NEARBY_LINES = 4;
const PARAGRAPH_PITCHES = 1.5;
const MAX_COLUMN = 300;

/** Always one of the values: of two in the middle, the greater. */
export const middleOf = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

export const characterWidthOf = (pieces: Piece[]): number =>
  middleOf(pieces.map(({ width, text }) => width / (text.trim().length || 1))) || 1;

/** Pieces in any order, as a page of text: wide gaps become two spaces or more, and columns stay under their heads. */
export function layOut(pieces: Piece[]): string {
  const lines = printedLines(pieces);
  const runs = lines.flatMap((line) => line.runs);
  const left = runs.reduce((least, { x }) => Math.min(least, x), Infinity);
  const characterWidth = characterWidthOf(runs);
  const columnOf = ({ x }: Piece) => Math.min(MAX_COLUMN, Math.round((x - left) / characterWidth));
  const drops = lines.map(({ y }, at) => y - (lines[at - 1]?.y ?? y));
  const pitch = Math.min(middleOf(drops.slice(1)), 1.6 * middleOf(runs.map(({ height }) => height)));
  return lines
    .map((line, at) => {
      const text = line.runs.reduce((before, run) => (before && `${before}  `).padEnd(columnOf(run)) + run.text, '');
      return (drops[at] ?? 0) > pitch * PARAGRAPH_PITCHES ? `\n${text}` : text;
    })
    .join('\n');
}

/** Pieces in any order, as lines from top to bottom. */
export function printedLines(all: Piece[]): PrintedLine[] {
  const pieces = all.filter(({ text }) => text.trim());
  const characterWidth = characterWidthOf(pieces);
  const rows = intoRows(pieces);
  const isWide = (gap: number, { height }: Piece) => gap > COLUMN_CHARACTERS * Math.max(characterWidth, height * 0.45);
  const opensColumn = (piece: Piece, row: Piece[]) =>
    row.some(
      (other, at) =>
        Math.abs(other.x - piece.x) < piece.height * ALIGNED_HEIGHTS &&
        gapBefore(other, row[at - 1]) > other.height * NARROW_COLUMN_HEIGHTS,
    );
  return rows.map((row, at) => {
    const nearby = rows.slice(Math.max(0, at - NEARBY_LINES), at + NEARBY_LINES + 1).filter((other) => other !== row);
    const gaps = row.map((piece, index) => gapBefore(piece, row[index - 1]));
    const isSpaced =
      row.length >= SPACED_LINE.pieces && row.filter(({ text }) => /^[a-z]+$/.test(text)).length * 2 > row.length;
    const space = isSpaced ? middleOf(gaps) * SPACED_LINE.widerBy : 0;
    const narrowest = Math.max(space, typedSpaceOf(row));
    const parts = (gap: number, piece: Piece) =>
      (gap > narrowest && isWide(gap, piece)) ||
      (gap > Math.max(narrowest, piece.height * NARROW_COLUMN_HEIGHTS) &&
        nearby.some((other) => opensColumn(piece, other)));
    return { y: middleOf(row.map(({ y }) => y)), runs: intoRuns(row, parts) };
  });
}

/** In a typewriter's font a space is as wide as a letter, and words line up by chance. In any other this is 0. */
function typedSpaceOf(row: Piece[]): number {
  const usual = characterWidthOf(row);
  const isEven = row.every((piece) => Math.abs(characterWidthOf([piece]) / usual - 1) < EVEN_WIDTH);
  return isEven && row.some(({ text }) => /[a-z]{2}/i.test(text)) ? usual * SPACED_LINE.widerBy : 0;
}

const gapBefore = (piece: Piece, previous?: Piece) => (previous ? piece.x - previous.x - previous.width : Infinity);

function intoRows(pieces: Piece[]): Piece[][] {
  const rows: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1) ?? [];
    const [first] = row;
    if (first && piece.y - first.y <= Math.max(piece.height, first.height) * SAME_LINE_HEIGHTS) row.push(piece);
    else rows.push([piece]);
  }
  return rows.map((row) => row.sort((a, b) => a.x - b.x));
}

function intoRuns(row: Piece[], parts: (gap: number, piece: Piece) => boolean): Piece[] {
  const runs: Piece[] = [];
  let previous: Piece | undefined;
  for (const piece of row) {
    const gap = gapBefore(piece, previous);
    const run = runs.at(-1);
    if (!run || parts(gap, piece)) runs.push({ ...piece });
    else {
      const space = gap > piece.height * SPACE_HEIGHTS && !previous?.text.endsWith(' ') ? ' ' : '';
      run.text += space + piece.text;
      run.width = piece.x + piece.width - run.x;
    }
    previous = piece;
  }
  return runs.map((run) => ({ ...run, text: run.text.trim() }));
}
