import { oneLine } from '../../text/phrases';
import type { Rect } from '../box';
import { around, labelDistance, onOneLine, overlapAcross, SLACK, widthOf } from './position';
import { styleOf } from './screen';
import { isElement, isText, shownAncestors, shownChildren, shownParent } from './shown-tree';

const FIELDS = 'input:not([type=hidden]), select, textarea';
const WORDLESS = 'script, style, template, select, textarea, svg, [hidden]';
const ACTIONS = 'button, [role=button]';
const MAX_LABEL_LENGTH = 400;
/** A label is looked for this many parents up, and in this many nodes, whatever the size of the page. */
const MAX_LEVELS = 8;
const MAX_NODES = 400;
const MAX_SIBLINGS = 20;
const MAX_WORD_GAP = 16;

function wordsIn(node: Node): string {
  if (isText(node)) return node.data;
  return isElement(node) && !node.matches(WORDLESS) ? shownChildren(node).map(wordsIn).join(' ') : '';
}

/** Not `element.labels`, which walks the whole page again for each field. */
function labelsFor({ id }: Element, root: Document | ShadowRoot): Element[] {
  const all = 'getElementsByTagName' in root ? root.getElementsByTagName('label') : root.querySelectorAll('label');
  return id ? [...all].filter(({ htmlFor }) => htmlFor === id) : [];
}

/** The elements that the markup gives as an element's label. A caller with many fields passes an index as `tiedTo`. */
export function labelElements(element: Element, tiedTo = labelsFor): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const ids = element.getAttribute('aria-labelledby')?.split(' ') ?? [];
  const named = ids.flatMap((id) => root.getElementById?.(id) ?? []).filter((label) => label !== element);
  const wrapping = element.closest('label:not([for])');
  const own = wrapping?.querySelector(FIELDS) === element ? [wrapping] : [];
  return [...new Set([...named, ...tiedTo(element, root), ...own])];
}

/** What the markup itself calls an element: `aria-labelledby`, a `label`, or `aria-label`. */
export function declaredLabel(element: Element, labels = labelElements(element)): string {
  const words = new Set(labels.map((label) => oneLine(wordsIn(label))));
  return (oneLine([...words].join(' ')) || oneLine(element.getAttribute('aria-label'))).slice(0, MAX_LABEL_LENGTH);
}

/** Where an element is drawn. A styled upload hides its input, which then stands where its wrapper does. */
function placeOf(element: Element): { shown: Element; rect: Rect } | undefined {
  for (const shown of shownAncestors(element).slice(0, MAX_LEVELS)) {
    const rect = shown.getBoundingClientRect();
    if (widthOf(rect) > SLACK && rect.right > 0) return { shown, rect };
  }
}

interface Neighbours {
  /** The pieces of text on one line of one block are one run of words. */
  runs: { block: Element; text: string; rect: Rect }[];
  fields: Rect[];
  nodesLeft: number;
}

function gather(node: Node, block: Element, peers: string, found: Neighbours): void {
  if (found.nodesLeft-- <= 0) return;
  if (isText(node) && node.data.trim()) {
    const range = node.ownerDocument.createRange();
    range.selectNode(node);
    const rect = range.getBoundingClientRect();
    if (widthOf(rect) === 0) return;
    const run = found.runs.at(-1);
    if (run?.block === block && onOneLine(run.rect, rect) && rect.left - run.rect.right < MAX_WORD_GAP)
      Object.assign(run, { text: `${run.text} ${node.data}`, rect: around([run.rect, rect]) });
    else found.runs.push({ block, text: node.data, rect });
  } else if (isElement(node) && node.matches(peers)) {
    const place = placeOf(node);
    if (place) found.fields.push(place.rect);
  } else if (isElement(node) && !node.matches(`${WORDLESS}, ${ACTIONS}`)) {
    const inline = styleOf(node)?.display === 'inline';
    for (const child of shownChildren(node)) gather(child, inline ? block : node, peers, found);
  }
}

/** The children of `parent` that stand near `from`. */
function siblingsOf(from: Element, parent: Element): Node[] {
  const all = shownChildren(parent);
  const at = all.indexOf(from);
  return [...all.slice(Math.max(at - MAX_SIBLINGS, 0), at), ...all.slice(at + 1, at + MAX_SIBLINGS)];
}

export interface LabelSearch {
  /** Fields of the same sort. Words that stand nearer to one of them are its label, and not this element's. */
  peers?: string;
  /** Words that fail this test are passed over, such as a hint under the label. */
  wanted?: (words: string) => boolean;
}

/**
 * The words that name an element on screen: those that float on it, or the nearest to its left or above it. Empty
 * where there are none, or where nothing is laid out.
 */
export function labelByPosition(element: Element, { peers = FIELDS, wanted = () => true }: LabelSearch = {}): string {
  const place = placeOf(element);
  if (!place) return '';
  const found: Neighbours = { runs: [], fields: [], nodesLeft: MAX_NODES };
  for (const step of shownAncestors(place.shown).slice(0, MAX_LEVELS)) {
    const parent = shownParent(step);
    if (!parent) break;
    for (const node of siblingsOf(step, parent)) gather(node, parent, peers, found);
    const [nearest] = found.runs
      .map(({ text, rect }) => ({ text: oneLine(text), rect, distance: labelDistance(rect, place.rect) }))
      .filter(({ text, distance }) => distance < Infinity && text.length <= MAX_LABEL_LENGTH && /\p{L}{2}/u.test(text))
      .filter(({ rect, distance }) => !found.fields.some((field) => labelDistance(rect, field) < distance))
      .filter(({ text }) => wanted(text))
      .sort((a, b) => a.distance - b.distance);
    if (nearest) return nearest.text;
  }
  return '';
}

const HEADINGS = 'th, [role=columnheader]';

/** The heading of the column that an element stands in, also where the headings are a table of their own. */
export function columnHeading(element: Element): string {
  const cell = element.closest('td, [role=cell], [role=gridcell]');
  if (!cell) return '';
  const rect = cell.getBoundingClientRect();
  if (widthOf(rect) === 0) {
    const headings = [
      ...(cell.closest('table, [role=table], [role=grid]')?.querySelector('tr, [role=row]')?.children ?? []),
    ];
    const at = [...(cell.parentElement?.children ?? [])].indexOf(cell);
    return headings.every((heading) => heading.matches(HEADINGS)) && headings[at] ? oneLine(wordsIn(headings[at])) : '';
  }
  for (const part of shownAncestors(cell).slice(2, MAX_LEVELS)) {
    const row = part.querySelector(HEADINGS)?.parentElement;
    if (!row) continue;
    const heading = [...row.children].find((head) => {
      const above = head.getBoundingClientRect();
      return overlapAcross(above, rect) > widthOf(rect) - 2 * SLACK && above.top < rect.top;
    });
    return heading?.matches(HEADINGS) && !row.querySelector('td') ? oneLine(wordsIn(heading)) : '';
  }
  return '';
}
