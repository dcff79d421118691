import { findLabel, guessLabel } from '../../vocabulary/find-label';
import { isValueOf } from '../entries/values';
import { dividedLine, type Line, overlap, PARAGRAPH_GAP, unwrap } from '../print/line';

/** A row of captions, each with its value under it. */
interface Card {
  captions: string[];
  values: string[];
  next: number;
}

const MAX_CAPTION_LENGTH = 32;
const MAX_VALUE_GAP = 2.2;
const MAX_WRAPPED_LINES = 3;

const isCaption = (text: string) => text.length <= MAX_CAPTION_LENGTH && /^\p{L}[^\d:]*:?$/u.test(text);
const fieldOf = (caption: string) => findLabel(caption)?.field ?? guessLabel(caption);

function areCaptions(line?: Line): line is Line {
  const texts = line?.cells.map(({ text }) => text) ?? [];
  // In "Ailment | Dengue" the second cell is the value of the first.
  const holdsValue = texts.some((text, at) => {
    const field = findLabel(texts[at - 1] ?? '')?.field;
    return field && !findLabel(text) && isValueOf(field, text);
  });
  return texts.length > 1 && texts.every(isCaption) && texts.some(fieldOf) && !holdsValue;
}

function cardAt(lines: Line[], at: number): Card | null {
  const [above, below] = [lines[at], lines[at + 1]];
  if (!areCaptions(above) || below?.cells.length !== above.cells.length || below.gap > MAX_VALUE_GAP) return null;
  const isUnder = below.cells.every((cell, index) => overlap(cell, above.cells[index] ?? cell) > 0);
  if (!isUnder || below.cells.some(({ text }) => text.startsWith(':')) || fieldOf(below.cells[0]?.text ?? ''))
    return null;
  const values = below.cells.map(({ text }) => text);
  let next = at + 2;
  for (let line = lines[next]; line && next < at + 2 + MAX_WRAPPED_LINES; line = lines[++next]) {
    const columns = line.cells.map((cell) => below.cells.findIndex((value) => Math.abs(value.start - cell.start) < 1));
    const isWrapped = line.gap <= PARAGRAPH_GAP && line.cells.length < values.length && !line.divided;
    if (!isWrapped || columns.includes(-1) || line.text.length > MAX_CAPTION_LENGTH * 2) break;
    for (const [index, column] of columns.entries())
      values[column] = unwrap(values[column] ?? '', line.cells[index]?.text ?? '');
  }
  return { captions: above.cells.map(({ text }) => text), values, next };
}

/**
 * Captions over their values, in two rows or more, become labels beside their values. They would pass for a table
 * whose every other row is its headings. One such row alone is a table.
 */
export function withCardsPaired(lines: Line[]): Line[] {
  const paired: Line[] = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] as Line;
    const cards: Card[] = [];
    for (let card = cardAt(lines, at); card; card = cardAt(lines, card.next)) cards.push(card);
    const pairs =
      cards.length < 2 ? [] : cards.flatMap((card) => card.captions.map((name, i) => [name, card.values[i]]));
    for (const [index, [name = '', value]] of pairs.entries())
      paired.push(dividedLine({ ...line, gap: index === 0 ? 2 : 1 }, [name, `: ${value}`]));
    if (pairs.length === 0) paired.push(line);
    at = (pairs.length > 0 && cards.at(-1)?.next) || at + 1;
  }
  return paired;
}
