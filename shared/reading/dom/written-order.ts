import { type Box, group } from '../box';

/** Report viewers place a label and its value this many pixels apart at most, from top to top. */
const SAME_LINE_PIXELS = 5;

function offset({ element }: Box, side: 'top' | 'left'): number {
  const style = element?.getAttribute('style');
  return Number(style ? new RegExp(`(?:^|[; ])${side} *: *(-?[\\d.]+)`).exec(style)?.[1] : Number.NaN);
}

/** Report viewers write boxes in any order and place each by its coordinates. On a saved page, only those say what is a line. */
export function inWrittenOrder(boxes: Box[]): Box[] {
  if (boxes.length < 4 || boxes.some((box) => Number.isNaN(offset(box, 'top') + offset(box, 'left')))) return boxes;
  const lines: { top: number; boxes: Box[] }[] = [];
  for (const box of boxes.toSorted((a, b) => offset(a, 'top') - offset(b, 'top'))) {
    const line = lines.at(-1);
    if (line && offset(box, 'top') - line.top <= SAME_LINE_PIXELS) line.boxes.push(box);
    else lines.push({ top: offset(box, 'top'), boxes: [box] });
  }
  return lines.map((line) => group(line.boxes.sort((a, b) => offset(a, 'left') - offset(b, 'left'))));
}
