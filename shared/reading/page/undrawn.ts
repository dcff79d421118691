import { type Box, leavesOf } from '../box';
import { heightOf, widthOf } from './position';
import { rectOf } from './screen';
import { isElement, type ShadowRootOf, shownAncestors, shownChildren, shownParent } from './shown-tree';

/** Room for this many rows, and no fewer pixels, is more than a margin. */
const MIN_BLANK = { rows: 3, pixels: 120 };
const MAX_LEVELS = 16;
/** "1-10 of 57": a paged list shows all of its page, and the clerk can see that there are others. */
const PAGE_RANGE = /(\d+) ?(?:-|to) ?(\d+) (?:of|\/) \d|\bpage \d+ (?:of|\/) \d/i;
const ROWS = '[role=row], tr';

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
    for (let level = text && rect && element ? levelOf(element) : chain.length; rect && level < chain.length; level++) {
      const extent = extents[level] as { top: number; bottom: number };
      extent.top = Math.min(extent.top, rect.top);
      extent.bottom = Math.max(extent.bottom, rect.bottom);
    }
  }
  return extents.map(({ top, bottom }) => bottom - top);
}

/** A list that draws only the rows in sight keeps blank room for the others, so that it scrolls as if they were there. */
function keepsRoom(chain: Element[], page: Box, rowHeight: number): boolean {
  const windowHeight = chain[0]?.ownerDocument.defaultView?.innerHeight ?? Infinity;
  const blank = Math.max(MIN_BLANK.rows * rowHeight, MIN_BLANK.pixels);
  const isLong = ({ scrollHeight, clientHeight }: Element) =>
    scrollHeight > Math.min(clientHeight + blank, 2 * windowHeight);
  const level = chain.findIndex(isLong);
  const scroller = chain[level];
  return scroller !== undefined && scroller.scrollHeight - (wordedHeights(chain, page)[level] ?? 0) > blank;
}

/** Whether the markup counts more rows than it holds, where no pager explains it. */
function countsMore(chain: Element[], page: Box): boolean {
  const list = chain.find((element) => element.hasAttribute('aria-rowcount') || element.hasAttribute('aria-setsize'));
  if (!list) return false;
  const total = Number(list.getAttribute('aria-rowcount') ?? list.getAttribute('aria-setsize'));
  const drawn = list.hasAttribute('aria-rowcount')
    ? list.querySelectorAll(ROWS).length
    : (list.parentElement?.childElementCount ?? 0);
  const words = () =>
    leavesOf(page)
      .map(({ text }) => text)
      .join(' ');
  return drawn > 0 && total > drawn + MIN_BLANK.rows && !PAGE_RANGE.test(words());
}

/** Whether the list whose first and last claim numbers these are holds more rows than it has drawn. */
export function hasUndrawnRows(numbers: Element[], page: Box): boolean {
  const [first, last] = [numbers[0], numbers.at(-1)];
  const [top, bottom] = [first && rectOf(first), last && rectOf(last)];
  if (!first || !last || !top || !bottom) return false;
  const outer = shownAncestors(first);
  const chain = shownAncestors(last).slice(0, MAX_LEVELS);
  const shared = chain.filter((element) => outer.includes(element) && !element.matches('html, body'));
  const rowHeight = Math.abs(bottom.top - top.top) / (numbers.length - 1);
  return keepsRoom(shared, page, rowHeight) || countsMore(chain, page);
}

/** A smaller canvas is an icon or a gauge. */
const MIN_CANVAS = { width: 400, height: 120 };

/** The canvases that are large enough to be a list, and that the markup does not call a picture. */
export function largeCanvases(element: Element, shadowRootOf?: ShadowRootOf): Element[] {
  if (element.localName !== 'canvas')
    return shownChildren(element, shadowRootOf).flatMap((child) =>
      isElement(child) ? largeCanvases(child, shadowRootOf) : [],
    );
  const rect = rectOf(element);
  const isLarge = rect && widthOf(rect) >= MIN_CANVAS.width && heightOf(rect) >= MIN_CANVAS.height;
  return isLarge && element.getAttribute('role') !== 'img' ? [element] : [];
}
