import { middleOf } from '../lay-out';
import { type GreyImage, WHITE } from './grey-image';

/** A patch of touching ink: a letter, a speck, or a table's whole grid. `x` and `y` are its middle. */
export interface Mark {
  x: number;
  y: number;
  width: number;
  height: number;
  pixels: number[];
}

export const INK = 150;
const MIN_LETTER_PIXELS = 14;
const MAX_LETTER_SIDE = 120;
const MIN_WORD_LETTERS = 3;
/** In letter sizes. */
const WORD_REACH = 2;

export function findMarks({ data, width }: GreyImage): Mark[] {
  const seen = new Uint8Array(data.length);
  const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const marks: Mark[] = [];
  for (let seed = 0; seed < data.length; seed++) {
    if (seen[seed] || (data[seed] ?? WHITE) >= INK) continue;
    seen[seed] = 1;
    const pixels = [seed];
    let [left, right, bottom] = [width, 0, 0];
    for (const at of pixels) {
      left = Math.min(left, at % width);
      right = Math.max(right, at % width);
      bottom = Math.max(bottom, Math.floor(at / width));
      for (const step of steps) {
        if (seen[at + step] || (data[at + step] ?? WHITE) >= INK) continue;
        seen[at + step] = 1;
        pixels.push(at + step);
      }
    }
    const top = Math.floor(seed / width);
    marks.push({
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      width: right - left + 1,
      height: bottom - top + 1,
      pixels,
    });
  }
  return marks;
}

export const sideOf = ({ width, height }: Mark): number => Math.max(width, height);

/** The marks that are about as large as the page's print, and that size. */
export function lettersAmong(marks: Mark[]): { letters: Mark[]; size: number } {
  const possible = marks.filter((mark) => mark.pixels.length >= MIN_LETTER_PIXELS && sideOf(mark) <= MAX_LETTER_SIDE);
  // Dust can outnumber letters, but it has less ink.
  const meanInk = possible.reduce((sum, { pixels }) => sum + pixels.length, 0) / possible.length;
  const size = middleOf(possible.filter(({ pixels }) => pixels.length >= meanInk / 2).map(sideOf));
  const sized = possible.filter((mark) => sideOf(mark) >= size * 0.6 && sideOf(mark) <= size * 3);
  return { letters: withNeighbours(sized, size * WORD_REACH), size };
}

/** Letters come in words. A mark that stands alone is dirt, or the edge of the page. */
function withNeighbours(marks: Mark[], reach: number): Mark[] {
  const cellOf = (x: number, y: number) => `${Math.floor(x / reach)} ${Math.floor(y / reach)}`;
  const counts = new Map<string, number>();
  for (const { x, y } of marks) counts.set(cellOf(x, y), (counts.get(cellOf(x, y)) ?? 0) + 1);
  const steps = [-reach, 0, reach];
  return marks.filter(({ x, y }) => {
    const around = steps.flatMap((across) => steps.map((down) => counts.get(cellOf(x + across, y + down)) ?? 0));
    return around.reduce((sum, count) => sum + count) >= MIN_WORD_LETTERS;
  });
}
