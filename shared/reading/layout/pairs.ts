import { findLabel } from '../../vocabulary/find-label';
import type { Box } from '../box';
import { LABEL_REACH, labelDistance } from '../dom/position';
import { endOfValue, isValueOf } from '../entries/values';
import type { Block, Blocks } from './blocks';

const labelIn = ({ box, text }: Block) =>
  box.zone === 'menu' || box.zone === 'brand' || box.link !== undefined ? null : findLabel(text);
const isRowOfHeadings = ({ children }: Box) => children.length > 2 && children.every(({ cell }) => cell === 'head');
const hasWords = ({ text }: Block) => /[\p{L}\d]/u.test(text);

/**
 * Labels whose values stand beside or under them on screen, and elsewhere in the markup. Of the blocks that could be a
 * label's value, one that parses as such is taken before a nearer one.
 */
export function strayPairs(blocks: Blocks, taken: Set<Block>): [label: Block, value: Block][] {
  const paired = new Set<Block>();
  const pairs: [Block, Block][] = [];
  for (const block of blocks.all) {
    const label = taken.has(block) || paired.has(block) ? null : labelIn(block);
    if (!label) continue;
    // The headings of an empty list take nothing from the message under them.
    if (block.box.cell === 'head' && isRowOfHeadings(block.parent.box)) continue;
    const { first, end } = block.parent;
    const partner = end - first === 2 ? blocks.all[block.at === first ? first + 1 : first] : undefined;
    const parses = ({ text }: Block) => isValueOf(label.field, text);
    // The markup has paired these two itself, whichever way round it draws them.
    if (partner && (!labelIn(partner) || parses(partner))) continue;

    const neighbours = blocks
      .between(block.rect.top, block.rect.bottom + LABEL_REACH.down)
      .filter((other) => other !== block && !taken.has(other) && hasWords(other))
      .map((other) => ({ other, distance: labelDistance(block.rect, other.rect) }))
      .filter(({ distance }) => distance < Infinity)
      .sort((a, b) => a.distance - b.distance)
      .map(({ other }) => other);
    const isUnder = ({ rect }: Block) => rect.left < block.rect.right - 1 && rect.top > block.rect.top + 1;
    const rivals = [neighbours.find((other) => !isUnder(other)), neighbours.find(isUnder)].flatMap(
      (other) => other ?? [],
    );
    const next = blocks.all.slice(block.at + 1, block.at + 3).find(hasWords);
    const isFreeText = (other: Block) => !labelIn(other) && endOfValue(label.field, other.text) === null;
    if (next && rivals.includes(next) && (parses(next) || isFreeText(next))) {
      paired.add(next);
      continue;
    }
    const value = rivals.find(parses) ?? rivals.find(isFreeText);
    const hasOwnLabel =
      value &&
      value.parent.end - value.parent.first === 2 &&
      value.parent !== block.parent &&
      blocks.within(value.parent).some((other) => other !== value && labelIn(other));
    // "Approved" is also a badge, which takes no value from its neighbours.
    const isBadge = isValueOf('status', block.text) && blocks.within(block.parent).length < 8;
    if (!value || paired.has(value) || hasOwnLabel || isBadge) continue;
    paired.add(value);
    pairs.push([block, value]);
  }
  return pairs;
}
