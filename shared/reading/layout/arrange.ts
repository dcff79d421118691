import { type Box, group, type Rect } from '../box';
import { around, onOneLine, SLACK } from '../dom/position';
import { type Block, Blocks } from './blocks';
import { gridUnder } from './grid';
import { couldHead, headerOf, lineOf } from './header';
import { strayPairs } from './pairs';

/** What takes a box's place, or `null` where it has moved into another. */
type Moves = Map<Box, Box | null>;

const isDrawnBefore = (a: Rect, b: Rect) => (onOneLine(a, b) ? a.right <= b.left + SLACK : a.bottom <= b.top + SLACK);

/** Puts boxes in lines as they show, where the markup has them in another order. Columns are left as they are. */
function inShownOrder(boxes: Box[]): Box[] {
  const placed = boxes.filter((box): box is Box & { rect: Rect } => Boolean(box.rect && (box.text || box.children[0])));
  const stepsBack = placed.some(({ rect }, at) => {
    const before = placed[at - 1]?.rect;
    return before && rect.left < before.right - SLACK && isDrawnBefore(rect, before);
  });
  if (!stepsBack) return boxes;
  const lines: (typeof placed)[] = [];
  for (const box of placed.toSorted((a, b) => a.rect.top - b.rect.top)) {
    const line = lines.at(-1);
    if (line?.[0] && onOneLine(line[0].rect, box.rect)) line.push(box);
    else lines.push([box]);
  }
  const unplaced = boxes.filter(({ rect }) => !rect);
  return [
    ...lines.map((line) => (line[1] ? group(line.sort((a, b) => a.rect.left - b.rect.left)) : (line[0] as Box))),
    ...unplaced,
  ];
}

function rebuilt(box: Box, moves: Moves): Box | null {
  const moved = moves.get(box);
  if (moved !== undefined) return moved;
  if (box.children.length === 0) return box;
  if (box.frame) return byPosition(box);
  return withChildren(box, moves);
}

function withChildren(box: Box, moves: Moves): Box | null {
  const children = box.children.map((child) => rebuilt(child, moves)).filter((child) => child !== null);
  const isEmptied =
    children.length < box.children.length && children.every((child) => !child.text && !child.children[0]);
  return isEmptied ? null : { ...box, children: box.row ? children : inShownOrder(children) };
}

function moveGrids(blocks: Blocks, taken: Set<Block>, moves: Moves): void {
  const tried = new Set<Block>();
  for (const seed of blocks.all.toSorted((a, b) => a.rect.top - b.rect.top)) {
    if (taken.has(seed) || tried.has(seed) || seed.box.zone === 'notice' || !couldHead(seed)) continue;
    const line = lineOf(seed, blocks).filter((block) => !taken.has(block));
    for (const block of line) tried.add(block);
    const header = headerOf(line, blocks);
    const grid = header && gridUnder(header, blocks, taken);
    if (!grid) continue;
    for (const block of grid.blocks) {
      taken.add(block);
      moves.set(block.box, null);
    }
    moves.set(seed.box, grid.table);
  }
}

/** A page as the clerk sees it: its grids as plain tables, each label with its value, and the rest in reading order. */
export function byPosition(page: Box): Box {
  const blocks = new Blocks(page);
  const taken = new Set<Block>();
  const moves: Moves = new Map();
  moveGrids(blocks, taken, moves);
  for (const [label, value] of strayPairs(blocks, taken)) {
    moves.set(label.box, { ...group([label.box, value.box]), rect: around([label.rect, value.rect]) });
    moves.set(value.box, null);
  }
  return withChildren(page, moves) ?? page;
}
