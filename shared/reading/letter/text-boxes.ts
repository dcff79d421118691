import { parseRupees } from '../../text/parse-rupees';
import { parseClaimType } from '../../vocabulary/find-claim-type';
import { findLabel } from '../../vocabulary/find-label';
import { type Box, group, leaf, type Zone } from '../box';
import { cutsOf, PARAGRAPH_GAP } from '../print/line';
import { linesOf } from '../print/lines';
import { type Block, blocksOf } from './blocks';
import { type Part, partsOf } from './parts';

const ZONES: Record<Part['kind'], Zone> = {
  title: 'heading',
  decision: 'body',
  grounds: 'body',
  questions: 'body',
  terms: 'notice',
};
const NAMED_SUM = /^((?:less\W+)?[^:]{3,70}): ?((?:₹|rs\.?|inr)? ?[\d,.]+(?:\/-)?)$/i;

/** "Claim type Reimbursement", a caption and its value in one cell, has only the words of a label. */
function withValueApart(text: string): string[] {
  const cuts = findLabel(text)?.bySense ? cutsOf({ text, start: 0, end: text.length }) : [];
  const cut = cuts.find(([name, value]) => findLabel(name.text)?.field === 'claimType' && parseClaimType(value.text));
  return cut?.map((cell) => cell.text) ?? [text];
}

/** "Co-pay: Rs 23,800" is a cut, as it would be in two cells. */
function cellsOf({ cells, marker }: Block): string[] {
  const [, name = '', sum = ''] = (cells.length === 1 && !marker && NAMED_SUM.exec(cells[0] ?? '')) || [];
  return name && !findLabel(name) && !/\d{3}/.test(name) && parseRupees(sum) !== null
    ? [name, sum]
    : cells.flatMap(withValueApart);
}

function boxOf(block: Block, zone: Zone, element?: Element): Box {
  const { table } = block;
  const cell = (text: string) => leaf(text, zone, element);
  if (table) {
    const headings = table.headings.map((text): Box => ({ ...cell(text), cell: 'head' }));
    return group([headings, ...table.rows.map((row) => row.map(cell))].map((row) => ({ ...group(row), row: true })));
  }
  const cells = cellsOf(block).map(cell);
  return cells.length === 1 && cells[0] ? cells[0] : group(cells);
}

/** Parts of a letter as paragraphs, lines and cells. */
export function partBoxes(parts: Part[], element?: Element): Box {
  const paragraphs: Box[][] = [];
  let afterTable = true;
  for (const { kind, blocks } of parts) {
    for (const block of blocks) {
      if (afterTable || block.table || block.line.gap > PARAGRAPH_GAP) paragraphs.push([]);
      paragraphs.at(-1)?.push(boxOf(block, ZONES[kind], element));
      afterTable = block.table !== undefined;
    }
  }
  return group(paragraphs.map((paragraph) => group(paragraph)));
}

/** A letter that a page shows as preformatted text. */
export const textBoxes = (text: string, element?: Element): Box =>
  partBoxes(partsOf(blocksOf(linesOf([{ text }]))), element);
