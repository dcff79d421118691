import { PARAGRAPH_GAP } from '../print/line';
import { SERIAL, SERIAL_HEADING } from '../print/table-headings';
import type { Block } from './blocks';

/** One item of a list, with its sub-items and further paragraphs. */
export interface Item {
  /** Empty for a bullet. */
  number: string;
  text: string;
}

/** How many blocks can stand between two numbers of one list. */
const MAX_ITEM_BLOCKS = 10;
const MAX_SUBHEADING_WORDS = 6;

const numberOf = (marker = '') => /\d+(?:\.\d+)?|[a-z]+(?=\W*$)/i.exec(marker)?.[0] ?? '';

function styleOf(marker: string): string {
  const number = numberOf(marker);
  if (/^\d/.test(number)) return number.includes('.') ? '1.1' : '1';
  return number && (/^[a-z]/.test(number) ? 'a' : 'A');
}

const indentOf = ({ line }: Block) => line.cells[0]?.start ?? 0;
const isSubheading = ({ text }: Block) => text.split(' ').length <= MAX_SUBHEADING_WORDS && !/[.?,;]$/.test(text);

/** The list that opens at `blocks[from]`, and the place after it. */
export function listAt(blocks: Block[], from: number): { items: Item[]; next: number } | null {
  const first = blocks[from];
  if (!first?.marker) return null;
  const style = styleOf(first.marker);
  const isSibling = (block?: Block) =>
    block?.marker !== undefined &&
    styleOf(block.marker) === style &&
    (style === '1' || indentOf(block) < indentOf(first) + 2);
  const items: Item[] = [];
  let next = from;
  for (let block: Block | undefined = first; block && !block.table; block = blocks[++next]) {
    const last = items.at(-1);
    if (isSibling(block)) {
      const number = numberOf(block.marker);
      if (last && style === '1' && Number(number) <= Number(last.number)) break;
      items.push({ number, text: block.text.slice(block.marker?.length).trim() });
      continue;
    }
    const sibling = blocks.slice(next, next + MAX_ITEM_BLOCKS).find(isSibling);
    const goesOn = style === '1' && Number(numberOf(sibling?.marker)) === Number(last?.number) + 1;
    const isIndented = indentOf(block) > indentOf(first) + 1 && block.line.gap <= PARAGRAPH_GAP * 1.5;
    const isSubItem = block.marker !== undefined && style === '1' && styleOf(block.marker) !== 'A';
    if (!last || !(goesOn || isIndented || isSubItem)) break;
    if (!(goesOn && !isSubItem && !isIndented && isSubheading(block))) last.text += ` ${block.text}`;
  }
  return { items, next };
}

/** The rows of a numbered table, as the items of a list. */
export function itemsOfTable({ table }: Block): Item[] | null {
  if (!table || !SERIAL_HEADING.test(table.headings[0] ?? '')) return null;
  return table.rows.map(([serial = '', ...cells]) => ({
    number: SERIAL.exec(serial)?.[1] ?? serial,
    text: cells.filter(Boolean).join(' - '),
  }));
}
