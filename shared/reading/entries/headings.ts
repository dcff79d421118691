import { findLabel, findLabels, type Label } from '../../vocabulary/find-label';
import type { Field } from '../../vocabulary/labels';
import { type Box, textOf } from '../box';
import { RANKS } from './entry';
import { isStayEnd, nameStayEnds, OTHER_PERIOD } from './stay-ends';
import { isValueOf } from './values';

/** A heading's labels: several where it stands over several values, none where it is unknown. */
export type Column = (Label | null)[];

const MAX_HEADING_LEAVES = 4;
const MIN_DECLARED_COLUMNS = 3;

export function columnOf(cell: Box): Column {
  const heading = textOf(cell, '\n');
  return findLabels(heading.replace(/\s*[▲▼↑↓⇅↕]/g, ''));
}

/** The columns that a row of cells heads, or `null` if it is a row of labels and their values, or anything else. */
export function headingsOf(cells: Box[]): Column[] | null {
  if (
    cells.length < 2 ||
    cells.some(
      ({ children }) => children.length > MAX_HEADING_LEAVES || children.some((child) => child.children.length > 0),
    )
  )
    return null;

  const texts = cells.map((cell) => textOf(cell));
  if (
    texts.some((text) => /\d{3}|\d[/.-]\w+[/.-]\d|^:|(?<!less ?): \S|^\d+$/i.test(text)) ||
    cells.every(({ link }) => link === '#')
  )
    return null;
  const columns = nameStayEnds(cells).map(columnOf);
  const known = columns.map((column) => column.length > 0);
  // What the markup declares to be headings needs no proof by its words: the values may tell what the columns are.
  const isOfClaims =
    cells.length > MIN_DECLARED_COLUMNS || columns.flat().some((label) => label?.field === 'claimNumber');
  if (isOfClaims && cells.every(({ cell }, at) => cell === 'head' || !texts[at])) return columns;
  if (!known.every(Boolean) && !standSideBySide(cells) && !cells.some(({ cell }) => cell === 'head')) return null;
  if (!known.some((is, at) => is && known[at + 1]) && known.filter(Boolean).length < 3) return null;
  if (known.filter(Boolean).length * 3 < texts.filter(Boolean).length) return null;
  const labelsAndValues = columns.some(([label], at) => {
    const next = texts[at + 1] ?? '';
    return label && at % 2 === 0 && (!known[at + 1] || cells.length === 2) && isValueOf(label.field, next);
  });
  const alternates = known.every((is, at) => is === (at % 2 === 0));
  return labelsAndValues || (alternates && cells.length % 2 === 0) || cells.every(isPair) ? null : columns;
}

/** A menu down the side of a page has some labels in it, too. Boxes with no place are given the benefit of the doubt. */
function standSideBySide(cells: Box[]): boolean {
  const [first, second] = cells.flatMap(({ rect, text, children }) => (rect && (text || children[0]) ? rect : []));
  return !first || !second || first.bottom > second.top + 1 || first.right <= second.left + 1;
}

const isPair = ({ children: [label, value], element }: Box) =>
  label !== undefined && value !== undefined && element?.localName !== 'th' && findLabel(label.text) !== null;

/** "Date", "Name" and "Status" may be anything's, so the heading above them has a say. */
const VAGUE_FIELDS: Field[] = ['date', 'status', 'claimType', 'patientName', 'item'];

/**
 * One heading for a column that has two: "Amount" over "Claimed". `stacked` says that the upper one is over this column
 * alone, and so may name a first line of each cell.
 */
export function joinedHeading(upper: string, lower: string, stacked = false): string {
  const own = findLabel(lower);
  if (stacked && own && findLabel(upper) && !findLabel(`${upper} ${lower}`)) return `${upper}\n${lower}`;
  if (isStayEnd(lower)) return OTHER_PERIOD.test(upper) ? `${upper} ${lower}` : lower;
  if (own && own.rank < RANKS.vague && !VAGUE_FIELDS.includes(own.field)) return lower;
  const joined = [`${upper} ${lower}`, `${lower} ${upper}`].find(findLabel);
  return joined ?? (stacked && !own ? upper : lower);
}
