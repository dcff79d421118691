import { hasDigit } from '../../text/phrases';
import { findLabel } from '../../vocabulary/find-label';
import { SALUTATION, SIGN_OFF } from '../entries/letter-ends';
import { PARAGRAPH_GAP } from '../print/line';
import type { Block } from './blocks';
import { type Item, listAt } from './lists';

/** A run of paragraphs, a list or a table, with the heading or the sentence that leads into it. */
export interface Section {
  /** Its heading, or the sentence before it that ends in a colon. A list under a heading has both. */
  lead: string;
  blocks: Block[];
  items?: Item[];
  /** Set when the section is nothing but a heading. */
  isHeading?: boolean;
  /** Set when it stands under a heading of its own, and not in the run of the letter. */
  isHeaded: boolean;
}

const MAX_HEADING_LENGTH = 110;
const MAX_PLAIN_HEADING_WORDS = 9;
const MAX_NUMBERED_HEADING_WORDS = 5;
const MIN_PROSE_LENGTH = 80;
const LARGE_PRINT = 1.12;

const RUN_IN_HEADING = /^([A-Z][\w& ]{2,35}): .{60}/;

/** A short line that ends no sentence, and stands out by its capitals, its size, its colon or the space above it. */
function isHeading({ text, cells, line, marker }: Block, next?: Block): boolean {
  if (cells.length !== 1 || text.length > MAX_HEADING_LENGTH || !/\p{L}{3}/u.test(text)) return false;
  const words = text
    .slice(marker?.length)
    .replace(/\(.*\)/, '')
    .trim();
  if (/[.,;]$|: \S*\d|\d{4}|\d,\d/.test(words) || SALUTATION.test(text) || SIGN_OFF.test(text)) return false;
  const isShort = words.split(' ').length <= MAX_PLAIN_HEADING_WORDS;
  if (marker) {
    const opensOwnList = next?.marker !== undefined && /^[A-Z]/.test(marker) && hasDigit(next.marker);
    const standsOverProse =
      next !== undefined && !next.marker && next.text.length > MIN_PROSE_LENGTH && !/^(?:1|a)\W/.test(next.text);
    const isSetOff = line.gap > PARAGRAPH_GAP && words.split(' ').length <= MAX_NUMBERED_HEADING_WORDS;
    return isShort && marker !== '-' && (opensOwnList || (standsOverProse && isSetOff));
  }
  if (/: \S/.test(words) && findLabel(words.split(':')[0] ?? '')) return false;
  return (
    !/[a-z]/.test(words) ||
    line.size > LARGE_PRINT ||
    (isShort && (/:-?$/.test(words) || line.gap > PARAGRAPH_GAP || Boolean(next?.marker)))
  );
}

/** Cuts a letter at its headings, and sets each list and table apart. */
export function sectionsOf(blocks: Block[]): Section[] {
  const sections: Section[] = [];
  let heading = '';
  let open: Section | undefined;
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at] as Block;
    if (isHeading(block, blocks[at + 1])) {
      heading = sections.at(-1)?.isHeading ? `${heading.slice(-MAX_HEADING_LENGTH)} ${block.text}` : block.text;
      sections.push({ lead: heading, blocks: [block], isHeading: true, isHeaded: true });
      open = undefined;
      continue;
    }
    if (SALUTATION.test(block.text) || SIGN_OFF.test(block.text) || /^sub(?:ject)?\b/i.test(block.text))
      [heading, open] = ['', undefined];
    const [, runIn] = (block.cells.length === 1 && !block.marker && RUN_IN_HEADING.exec(block.text)) || [];
    if (runIn && !findLabel(runIn)) [heading, open] = [runIn, undefined];
    const list = listAt(blocks, at);
    if (list || block.table) {
      const before = open?.blocks.at(-1)?.text ?? '';
      const lead = `${heading} ${before.slice(-2 * MAX_HEADING_LENGTH)}`.trim();
      const isHeaded = heading !== '' || /:-?$/.test(before);
      sections.push({ lead, blocks: blocks.slice(at, list?.next ?? at + 1), items: list?.items, isHeaded });
      [at, heading, open] = [(list?.next ?? at + 1) - 1, '', undefined];
    } else if (open) open.blocks.push(block);
    else {
      open = { lead: heading, blocks: [block], isHeaded: heading !== '' };
      sections.push(open);
    }
  }
  return sections;
}
