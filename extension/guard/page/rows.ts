import { ancestorsOf, MAX_TEXT, textOf } from './page-text';

const MAX_HEIGHT = 6;
const ROW = 'tr, li, [role=row], [role=listitem]';
const NEVER_A_ROW = 'form, main, body, table, tbody, ul, ol';

/** Finds the row of each of a set of like things, such as file inputs: the largest small box that holds no other. */
export function rowsAmong(peers: Node[]): (node: Node) => Node {
  const held = new Map<Element, number>();
  for (const peer of peers)
    for (const box of ancestorsOf(peer, 2 * MAX_HEIGHT)) held.set(box, (held.get(box) ?? 0) + 1);
  return (node) => {
    const own = peers.includes(node) ? 1 : 0;
    let row = node;
    for (const box of ancestorsOf(node, MAX_HEIGHT)) {
      if ((held.get(box) ?? 0) > own || box.matches(NEVER_A_ROW) || textOf(box).length > MAX_TEXT) break;
      row = box;
      if (box.matches(ROW)) break;
    }
    return row;
  };
}
