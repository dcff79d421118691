import { type Box, textOf } from '../box';
import { dividedLine, type Line } from '../print/line';

/** A page as lines of print: one for each row of a table, and one for any other run of words. */
export function pageLines(box: Box): Line[] {
  const isRow = box.row && box.children.every(({ children }) => children.every(({ text }) => text));
  if (box.children.length > 0 && !isRow) return box.children.flatMap(pageLines);
  const texts =
    box.zone === 'body' || box.zone === 'heading' ? (isRow ? box.children : [box]).map((cell) => textOf(cell)) : [];
  const line = dividedLine({ gap: isRow || box.zone === 'heading' ? 2 : 1, page: 1, size: 1, whole: true }, texts);
  return line.text ? [line] : [];
}
