import { findLabels } from '../../vocabulary/find-label';
import { leaf, leavesOf, type Rect } from '../box';
import { isControl } from '../dom/controls';
import { around, near, overlapAcross, overlapDown, SLACK, widthOf } from '../dom/position';
import { headingsOf, joinedHeading } from '../entries/headings';
import { type Block, type Blocks, holds, partAround } from './blocks';

export interface Head {
  text: string;
  rect: Rect;
}

/** The headings of a grid, one for each column from left to right, and every block that they were read from. */
export interface Header {
  heads: Head[];
  blocks: Block[];
  rect: Rect;
}

/** Two tiers of headings stand at most this many pixels apart. */
const MAX_TIER_GAP = 14;
/** A label with no more blocks than this beside it in the markup is a tile with its own value. */
const MAX_TILE_BLOCKS = 3;
const FIGURE = /\d\d/;

const isLabel = (text: string) => findLabels(text).length > 0;
/** A label over its own value, in one cell, is a tile. */
const isLabelOnly = (text: string) => isLabel(text) && (!text.includes('\n') || findLabels(text).every(Boolean));
const isDeclared = ({ box }: Block) => box.cell === 'head';
const isFilter = ({ box }: Block) =>
  leavesOf(box).every(({ element, text }) => !text || (element && isControl(element)));

/** A heading's own words, without its sorting order, its filter, or the names of its buttons. */
function headingIn({ box, text }: Block): string {
  if (box.children.length === 0 && text) return text;
  const leaves = leavesOf(box).filter(({ element }) => !element || !isControl(element));
  const lines = leaves.map(({ text }) => text).filter((line) => /\p{L}|^#$|\d\d/u.test(line));
  const [whole, hints] = [[...new Set(lines)].join('\n'), leaves.flatMap(({ hint }) => hint ?? [])];
  if (lines.length === 0) return hints.find(isLabel) ?? '';
  const isWhole = box.cell !== 'head' || isLabelOnly(whole);
  return isWhole ? whole : (lines.find(isLabel) ?? whole);
}

export const couldHead = (block: Block): boolean => isDeclared(block) || isLabelOnly(headingIn(block));

const middle = ({ top, bottom }: Rect) => (top + bottom) / 2;
const aligned = (a: Rect, b: Rect) =>
  overlapDown(a, b) > SLACK && (near(a.top, b.top) || near(a.bottom, b.bottom) || near(middle(a), middle(b)));
const covers = (upper: Rect, lower: Rect) => overlapAcross(upper, lower) > widthOf(lower) * 0.9;

/** The blocks on the seed's line that belong with it. A side menu may stand on the same line by chance. */
export function lineOf(seed: Block, blocks: Blocks): Block[] {
  const line = blocks.between(seed.rect.top, seed.rect.bottom).filter(({ rect }) => aligned(rect, seed.rect));
  const exact = line.filter(({ rect }) => near(rect.top, seed.rect.top) && near(rect.bottom, seed.rect.bottom));
  const part = partAround(seed, exact.filter(couldHead).length > 1 ? exact.filter(couldHead) : line.filter(couldHead));
  return line.filter((block) => holds(part, block) || exact.includes(block) || isDeclared(block));
}

/** Adds the headings that a heading is split into below, and those that gather several of them above. */
function withTiers(line: Block[], blocks: Blocks): Block[] {
  const { top, bottom } = around(line.map(({ rect }) => rect));
  const nearby = blocks
    .between(top - MAX_TIER_GAP, bottom + MAX_TIER_GAP)
    .filter((block) => !line.includes(block) && !FIGURE.test(headingIn(block)) && !isFilter(block));
  const under = (upper: Block, lower: Block) => {
    const gap = lower.rect.top - upper.rect.bottom;
    return gap >= -SLACK && gap <= MAX_TIER_GAP && covers(upper.rect, lower.rect);
  };
  const below = line.flatMap((head) => {
    const parts = nearby.filter((block) => under(head, block));
    const isSplit = parts.some((part) => parts.some(({ rect }) => rect.left >= part.rect.right - SLACK));
    return isSplit && parts.some(couldHead) ? parts : parts.filter((part) => isDeclared(part) && isDeclared(head));
  });
  const above = nearby.filter((block) => {
    const gathered = line.filter((head) => under(block, head)).length;
    return gathered >= (isDeclared(block) ? 1 : 2) && gathered < line.length;
  });
  return [...new Set([...line, ...below, ...above])];
}

function headsOf(tiers: Block[]): Head[] {
  const worded = tiers.map((block) => ({ text: headingIn(block), rect: block.rect }));
  const over = (upper: Head, lower: Head) =>
    upper.rect.bottom <= lower.rect.top + SLACK && covers(upper.rect, lower.rect);
  const heads = worded
    .filter((head) => !worded.some((lower) => over(head, lower)))
    .map((head) => {
      const [upper] = worded.filter((other) => over(other, head)).sort((a, b) => b.rect.top - a.rect.top);
      const stacked = upper && near(widthOf(upper.rect), widthOf(head.rect));
      return { ...head, text: upper ? joinedHeading(upper.text, head.text, stacked) : head.text };
    })
    .sort((a, b) => a.rect.left - b.rect.left);
  // A frozen column is often drawn twice, one copy over the other.
  const isCopy = (head: Head, at: number) =>
    heads.some((other, place) => place > at && other.text === head.text && covers(head.rect, other.rect));
  return heads.filter((head, at) => !isCopy(head, at));
}

const isTile = (head: Block, line: Block[]) => {
  const { first, end } = head.parent;
  return (
    end - first > 1 &&
    end - first <= MAX_TILE_BLOCKS &&
    !line.some((other) => other !== head && holds(head.parent, other))
  );
};

/** The header that a line of blocks is part of, if it is one. Tiles are left to the markup, which pairs them already. */
export function headerOf(line: Block[], blocks: Blocks): Header | null {
  const labels = line.filter(couldHead);
  if (labels.length < 2 || labels.filter((head) => isTile(head, line)).length * 2 >= labels.length) return null;
  const tiers = withTiers(line, blocks);
  const heads = headsOf(tiers);
  const cells = heads.map(({ text }) => ({
    ...leaf(text),
    cell: line.every(isDeclared) ? ('head' as const) : undefined,
  }));
  return headingsOf(cells) ? { heads, blocks: tiers, rect: around(tiers.map(({ rect }) => rect)) } : null;
}
