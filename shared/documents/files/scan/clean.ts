import { type GreyImage, WHITE } from './grey-image';
import { INK, type Mark, sideOf } from './marks';

/** All in letter sizes. */
const SPECK_SIDE = 0.45;
const FRAME_SIDE = 30;
const RULE_LENGTH = 5;

/** Whitens specks, and all else that is far from a letter. Full stops and commas stand beside letters, and stay. */
export function removeSpecks(image: GreyImage, marks: Mark[], letters: Mark[], size: number): void {
  const cell = Math.ceil(size);
  const columns = Math.ceil(image.width / cell);
  const cellOf = (x: number, y: number) => Math.floor(y / cell) * columns + Math.floor(x / cell);
  const nearPrint = new Uint8Array(columns * Math.ceil(image.height / cell));
  for (const { x, y, width, height } of marks.filter((mark) => sideOf(mark) > size * SPECK_SIDE)) {
    for (let row = y - height / 2 - cell; row < y + height / 2 + 2 * cell; row += cell) {
      nearPrint.fill(1, Math.max(0, cellOf(x - width / 2, row) - 1), Math.max(0, cellOf(x + width / 2, row) + 2));
    }
  }
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x += cell) {
      const start = y * image.width;
      if (!nearPrint[cellOf(x, y)]) image.data.fill(WHITE, start + x, start + Math.min(x + cell, image.width));
    }
  }
  for (const mark of marks) {
    const isEdge = sideOf(mark) > size * FRAME_SIDE && !letters.some((letter) => isWithin(letter, mark));
    for (const at of isEdge ? mark.pixels : []) image.data[at] = WHITE;
  }
}

const isWithin = (letter: Mark, frame: Mark) =>
  Math.abs(letter.x - frame.x) < frame.width / 2 && Math.abs(letter.y - frame.y) < frame.height / 2;

/** Whitens the rules of a straightened table, which OCR would read as letters. */
export function removeRules({ data, width, height }: GreyImage, size: number): void {
  const original = data.slice();
  const sweep = (start: number, count: number, step: number, across: number) => {
    let run = 0;
    for (let n = 0; n <= count; n++) {
      if (n < count && (original[start + n * step] ?? WHITE) < INK + 40) run++;
      else {
        for (let back = run > size * RULE_LENGTH ? run : 0; back > 0; back--) {
          const at = start + (n - back) * step;
          data[at - across] = data[at] = data[at + across] = WHITE;
        }
        run = 0;
      }
    }
  };
  for (let y = 0; y < height; y++) sweep(y * width, width, 1, width);
  for (let x = 0; x < width; x++) sweep(x, height, width, 1);
}
