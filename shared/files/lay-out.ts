/** A piece of text and its place on a page, in any one unit, with `y` its baseline, growing downwards. */
export interface Piece {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Gaps, in the text's own height or character width. */
const SAME_LINE_HEIGHTS = 0.5;
const SPACE_HEIGHTS = 0.15;
const COLUMN_CHARACTERS = 1.7;
const PARAGRAPH_PITCHES = 1.5;
const MAX_COLUMN = 300;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** Pieces in any order, as a page of text: wide gaps become two spaces or more, and columns stay under their heads. */
export function layOut(all: Piece[]): string {
  const pieces = all.filter(({ text }) => text.trim());
  const left = pieces.reduce((least, { x }) => Math.min(least, x), Infinity);
  const characterWidth = median(pieces.map(({ width, text }) => width / text.trim().length)) || 1;
  const lines = intoLines(pieces);
  const drops = lines.map(({ y }, at) => y - (lines[at - 1]?.y ?? y));
  const pitch = Math.min(median(drops.slice(1)), 1.6 * median(pieces.map(({ height }) => height)));
  return lines
    .map((line, at) => {
      const isNewParagraph = (drops[at] ?? 0) > pitch * PARAGRAPH_PITCHES;
      return (isNewParagraph ? '\n' : '') + joinLine(line.pieces, left, characterWidth);
    })
    .join('\n');
}

function intoLines(pieces: Piece[]): { y: number; pieces: Piece[] }[] {
  const lines: { y: number; pieces: Piece[] }[] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    if (line && piece.y - line.y <= piece.height * SAME_LINE_HEIGHTS) line.pieces.push(piece);
    else lines.push({ y: piece.y, pieces: [piece] });
  }
  return lines;
}

function joinLine(pieces: Piece[], left: number, characterWidth: number): string {
  let line = '';
  let previous: Piece | undefined;
  for (const piece of pieces.toSorted((a, b) => a.x - b.x)) {
    // Some PDF writers make bold by printing the same words twice.
    if (previous?.text === piece.text && piece.x - previous.x < piece.width / piece.text.length / 3) continue;
    const gap = piece.x - (previous ? previous.x + previous.width : left);
    if (gap > COLUMN_CHARACTERS * Math.max(characterWidth, piece.height * 0.45)) {
      const column = Math.min(MAX_COLUMN, Math.round((piece.x - left) / characterWidth));
      line = `${line.trimEnd()}  `.padEnd(column);
    } else if (previous && gap > piece.height * SPACE_HEIGHTS && !line.endsWith(' ')) line += ' ';
    line += piece.text;
    previous = piece;
  }
  return line.trimEnd();
}
