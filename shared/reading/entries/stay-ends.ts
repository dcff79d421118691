import { type Box, leavesOf, textOf } from '../box';

const START = /^(?:from|in|start|से)(?: date)? ?:?$/i;
const END = /^(?:to|out|till|end|तक)(?: date)? ?:?$/i;
/** Policies and reports have a From and a To as well. */
export const OTHER_PERIOD = /polic|cover|valid|insurance period|filter|search|report|statement/i;

export const isStayEnd = (text: string): boolean => START.test(text) || END.test(text);

const renamed = (box: Box, text: string): Box => ({ ...(leavesOf(box)[0] ?? box), text });

/**
 * "In" and "Out", or "From" and "To", name a stay only as a pair. This gives such a pair its usual labels, where it
 * heads two columns or stands before two values.
 */
export function nameStayEnds(boxes: Box[]): Box[] {
  const labelOf = (box?: Box) => (box?.children.length === 2 ? box.children[0]?.text : box?.text) ?? '';
  const start = boxes.findIndex((box) => START.test(labelOf(box)));
  const end = [start + 1, start + 2].find((at) => END.test(labelOf(boxes[at])));
  const before = boxes[start - 1];
  if (start < 0 || end === undefined || (before && OTHER_PERIOD.test(textOf(before)))) return boxes;
  return boxes.map((box, at) => {
    if (at !== start && at !== end) return box;
    const label = renamed(box, at === start ? 'Admitted on' : 'Discharged on');
    return box.children.length === 2 ? { ...box, children: box.children.with(0, label) } : label;
  });
}
