import { type Box, textOf } from '../box';
import { type Line, withCells } from '../print/line';

/** A page as lines of print: one for each row of a table, and one for any other run of words. */
export function pageLines(box: Box): Line[] {
  const isRow = box.row && box.children.every(({ children }) => children.every(({ text }) => text));
  if (box.children.length > 0 && !isRow) return box.children.flatMap(pageLines);
  const texts =
    box.zone === 'body' || box.zone === 'heading' ? (isRow ? box.children : [box]).map((cell) => textOf(cell)) : [];
  const cells = texts.map((text, at) => ({ text, start: at, end: at + 1 }));
  const line = withCells(
    { gap: isRow || box.zone === 'heading' ? 2 : 1, page: 1, size: 1, divided: true, whole: true },
    cells,
  );
  return line.text ? [line] : [];
}
