import { type Box, leavesOf, type Rect, textOf } from '../box';
import { heightOf, widthOf } from './position';
import { rectOf } from './screen';
import { isElement, type ShadowRootOf, shownAncestors, shownChildren, shownParent } from './shown-tree';

/** Room for this many rows, and no fewer pixels, is more than a margin. */
const MIN_BLANK = { rows: 3, pixels: 120 };
/** A list's headings, filters and totals add at most this many pixels to its rows. */
const MAX_TRIMMINGS = 260;
const MAX_LEVELS = 20;
/** "1-10 of 57": a paged list shows all of its page, and the clerk can see that there are others. */
const PAGE_RANGE = /(\d+) ?(?:-|to) ?(\d+) (?:of|\/) \d/i;
const PAGE_NUMBER = /\bpage \d* ?(?:of|\/) \d/i;

type Extent = Pick<Rect, 'top' | 'bottom'>;

function stretch(extent: Extent, { top, bottom }: Extent): void {
  extent.top = Math.min(extent.top, top);
  extent.bottom = Math.max(extent.bottom, bottom);
}

/** For each element of a chain of ancestors, the stretch from top to bottom in which it has words. */
function wordedHeights(chain: Element[], page: Box): number[] {
  const levels = new Map(chain.map((element, level) => [element, level]));
  const levelOf = (element: Element | null): number => {
    if (!element) return chain.length;
    const level = levels.get(element) ?? levelOf(shownParent(element));
    levels.set(element, level);
    return level;
  };
  const extents = chain.map(() => ({ top: Infinity, bottom: -Infinity }));
  for (const { text, rect, element } of leavesOf(page)) {
    if (!text || !rect || !element) continue;
    const extent = extents[levelOf(element)];
    if (extent) stretch(extent, rect);
  }
  // Each element also has the words of those inside it.
  const whole = { top: Infinity, bottom: -Infinity };
  return extents.map((extent) => {
    stretch(whole, extent);
    return whole.bottom - whole.top;
  });
}

/**
 * A list that draws only the rows in sight keeps blank room for the others, so that it scrolls as if they were there:
 * around its rows, or in a scroll bar of its own beside them.
 */
function keepsRoom(numbers: Element[], chain: Element[], page: Box): boolean {
  const [first, last] = [numbers[0], numbers.at(-1)].map((number) => number && rectOf(number));
  if (!first || !last) return false;
  const blank = Math.max((MIN_BLANK.rows * Math.abs(last.top - first.top)) / (numbers.length - 1), MIN_BLANK.pixels);
  const windowHeight = chain[0]?.ownerDocument.defaultView?.innerHeight ?? Infinity;
  const isLong = ({ scrollHeight, clientHeight }: Element) =>
    scrollHeight > Math.min(clientHeight + blank, 2 * windowHeight);
  const isBar = (element: Element) => element.childElementCount === 1 && !element.textContent?.trim();
  const scrollers = chain.map((part, level) =>
    [part, ...(level > 0 ? [...part.children].filter(isBar) : [])].filter(isLong),
  );
  if (scrollers.flat().length === 0) return false;
  const heights = wordedHeights(chain, page);
  return heights.some(
    (height, level) =>
      height <= (heights[0] ?? 0) + MAX_TRIMMINGS &&
      scrollers[level]?.some(({ scrollHeight }) => scrollHeight - height > blank),
  );
}

/** Whether the markup counts more rows than it holds, where no pager explains it. */
function countsMoreRows(chain: Element[], page: Box, claims: number): boolean {
  const list = chain.find((element) => element.matches('[aria-rowcount], [aria-setsize]'));
  if (!list) return false;
  const total = Number(list.getAttribute('aria-rowcount') ?? list.getAttribute('aria-setsize'));
  const indexes = [...list.querySelectorAll('[aria-rowindex]')].map((row) => row.getAttribute('aria-rowindex'));
  if (total <= Math.max(new Set(indexes).size, claims) + MIN_BLANK.rows) return false;
  const words = textOf(page);
  const [, from, to] = PAGE_RANGE.exec(words) ?? [];
  return to ? Number(to) - Number(from) + 1 > claims : !PAGE_NUMBER.test(words);
}

/** Whether a grid that scrolls sideways counts more columns than it has drawn. */
function countsMoreColumns(chain: Element[]): boolean {
  const grid = chain.find((element) => element.hasAttribute('aria-colcount'));
  if (!grid || !chain.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + MIN_BLANK.pixels))
    return false;
  const indexes = [...grid.querySelectorAll('[aria-colindex]')].map((cell) => cell.getAttribute('aria-colindex'));
  return indexes.length > 0 && new Set(indexes).size < Number(grid.getAttribute('aria-colcount'));
}

/** What the list whose claim numbers these are holds and has not drawn. */
export function undrawnPart(numbers: Element[], page: Box): 'rows' | 'columns' | null {
  const [outer, chain] = [numbers[0], numbers.at(-1)].map((number) => (number ? shownAncestors(number) : []));
  if (!outer || !chain) return null;
  // The words inside a canvas are a copy, for screen readers, of only what is in sight.
  if (chain.some(({ localName }) => localName === 'canvas')) return 'rows';
  const shared = chain.filter((element) => outer.includes(element) && !element.matches('html, body'));
  if (keepsRoom(numbers, shared.slice(0, MAX_LEVELS), page) || countsMoreRows(chain, page, numbers.length))
    return 'rows';
  return countsMoreColumns(chain) ? 'columns' : null;
}

/** A smaller canvas is an icon or a gauge. */
const MIN_CANVAS = { width: 400, height: 120 };

/** The canvases that are large enough to be a list, and that the markup does not call a picture. */
export function largeCanvases(element: Element, shadowRootOf?: ShadowRootOf): Element[] {
  if (element.localName !== 'canvas')
    return shownChildren(element, shadowRootOf)
      .filter(isElement)
      .flatMap((child) => largeCanvases(child, shadowRootOf));
  const rect = rectOf(element);
  const isLarge = rect && widthOf(rect) >= MIN_CANVAS.width && heightOf(rect) >= MIN_CANVAS.height;
  return isLarge && element.getAttribute('role') !== 'img' ? [element] : [];
}
