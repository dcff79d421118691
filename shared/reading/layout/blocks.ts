import { type Box, leavesOf, type Rect, textOf } from '../box';

/** A box on screen that is read as one thing: a cell, or a run of words with the icons around it. */
export interface Block {
  box: Box;
  rect: Rect;
  text: string;
  /** Its place in the page's markup. */
  at: number;
  parent: Part;
}

/** A group of blocks: those from `first` up to `end`. */
export interface Part {
  box: Box;
  first: number;
  end: number;
  parent?: Part;
}

/** A cell with more runs of words than this holds a whole panel, which is taken apart. */
const MAX_CELL_LEAVES = 6;
/** Blocks are filed in strips of this many pixels, so that a neighbour is found without a search of the page. */
const STRIP = 32;
const MAX_STRIPS = 40;

const says = ({ text, hint }: Box) => Boolean(text || hint);

/** How many runs of words a box holds, as far as a cell may. Rows, cells and frames are never part of a block. */
function sizeOf(box: Box, depth = 0): number {
  if (depth > 0 && (box.row || box.cell || box.frame)) return Infinity;
  if (box.children.length === 0) return box.text ? 1 : 0;
  let size = 0;
  for (const child of box.children) {
    size += sizeOf(child, depth + 1);
    if (size > MAX_CELL_LEAVES) break;
  }
  return size;
}

const isBlock = (box: Box) =>
  box.children.length === 0 || (!box.row && !box.frame && sizeOf(box) <= (box.cell ? MAX_CELL_LEAVES : 1));

/** The blocks of one page that have words and a place, in the markup's order and by their place. */
export class Blocks {
  readonly all: Block[] = [];
  private readonly strips = new Map<number, Block[]>();

  constructor(root: Box) {
    this.addPart(root);
  }

  /** The blocks that reach into the stretch from `top` to `bottom`, and some that are near it. */
  between(top: number, bottom: number): Block[] {
    return [...new Set(stripsOf(top, bottom).flatMap((strip) => this.strips.get(strip) ?? []))];
  }

  within({ first, end }: Part): Block[] {
    return this.all.slice(first, end);
  }

  private addPart(box: Box, parent?: Part): void {
    const part: Part = { box, first: this.all.length, end: 0, parent };
    for (const child of box.children) {
      if (isBlock(child)) this.addBlock(child, part);
      else if (!child.frame) this.addPart(child, part);
    }
    part.end = this.all.length;
  }

  private addBlock(box: Box, parent: Part): void {
    const { rect } = box;
    // A heading with no words still keeps its column apart from the next.
    if (!rect || !(box.cell === 'head' || leavesOf(box).some(says))) return;
    const text = box.text || textOf(box);
    const block = { box, rect, text, at: this.all.length, parent };
    this.all.push(block);
    for (const strip of stripsOf(rect.top, rect.bottom)) {
      const filed = this.strips.get(strip);
      if (filed) filed.push(block);
      else this.strips.set(strip, [block]);
    }
  }
}

function stripsOf(top: number, bottom: number): number[] {
  const strips: number[] = [];
  for (let strip = Math.floor(top / STRIP); strip * STRIP <= bottom && strips.length < MAX_STRIPS; strip++)
    strips.push(strip);
  return strips;
}

export const holds = ({ first, end }: Part, { at }: Block): boolean => first <= at && at < end;

/** The smallest part that holds a block and these others. */
export function partAround(block: Block, others: Block[]): Part {
  let part = block.parent;
  for (const other of others) while (part.parent && !holds(part, other)) part = part.parent;
  return part;
}
