import { type Box, group, leaf, type Rect, type Zone } from '../box';
import { inFull } from './hints';
import { around, overlapAcross, overlapDown } from './position';

const MAX_SPAN = 200;
const CELL_KINDS: Record<string, Box['cell']> = {
  td: 'data',
  th: 'head',
  cell: 'data',
  gridcell: 'data',
  rowheader: 'data',
  columnheader: 'head',
};

export const cellKindOf = (element: Element): Box['cell'] =>
  CELL_KINDS[element.getAttribute('role') ?? ''] ?? CELL_KINDS[element.localName];

/** A table made for phones has no headings, and shows each cell's `data-label` through its style sheet. */
export function markedUpCaption(element: Element): string {
  const caption = element.getAttribute('data-label');
  const isHeaded = () => element.closest('table, [role=table], [role=grid]')?.querySelector('th, [role=columnheader]');
  return caption && !isHeaded() ? caption : '';
}

function spanOf(element: Element): Box['span'] {
  const [columns = 1, rows = 1] = ['colspan', 'rowspan'].map((name) =>
    Math.min(Number(element.getAttribute(name)) || 1, MAX_SPAN),
  );
  return columns > 1 || rows > 1 ? { columns, rows } : undefined;
}

const isBlank = ({ text, hint, children, typed }: Box) =>
  !text && !hint && children.length === 0 && typed === undefined;

/** A wrapper lends its rectangle to what it holds, unless that is drawn outside it or is a cell with edges of its own. */
function placeIn(wrapper: Rect | undefined, { rect, cell, children }: Box): Rect | undefined {
  const placed = rect ? [] : children.map((child) => child.rect).filter((place) => place !== undefined);
  const inner = placed.length > 0 ? around(placed) : rect;
  if (!wrapper || !inner) return wrapper ?? inner;
  return !cell && overlapAcross(wrapper, inner) > 0 && overlapDown(wrapper, inner) > 0 ? wrapper : inner;
}

/** An element's box, from those of its children. A wrapper around one box is that box. */
export function boxFrom(element: Element, boxes: Box[], zone: Zone, rect?: Rect): Box {
  const tag = element.localName;
  const row = tag === 'tr' || element.getAttribute('role') === 'row';
  const cell = cellKindOf(element);
  // Blank boxes keep the places of blank values, but in a cell they are only its handles and ornaments.
  const children = !row && (cell || boxes.every(isBlank)) ? boxes.filter((box) => !isBlank(box)) : boxes;
  const box = row || children.length > 1 ? group(children, zone, element) : (children[0] ?? leaf('', zone, element));
  if (cell) box.cell = undefined;
  box.rect = placeIn(rect, box);
  if (row) box.row = true;
  else if (box.children.length === 0 || element.hasAttribute('style') || element.hasAttribute('class'))
    box.element = element;
  if (box.text) box.text = inFull(box.text, element);
  if (tag === 'a' && box.text) box.link = element.getAttribute('href') ?? '';
  if (cell) box.cell = cell;
  if (tag === 'td' || tag === 'th') box.span = element.hasAttributes() ? spanOf(element) : undefined;
  return box;
}
