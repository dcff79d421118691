import type { Rect } from '../box';
import { around } from './position';
import { isElement } from './shown-tree';

/**
 * How an element stands on a page that a browser has laid out. `folded` is in a panel that is closed but not hidden;
 * `spoken` is clipped away, for screen readers.
 */
export type Showing = 'shown' | 'hidden' | 'folded' | 'spoken';

const MAX_CLIPPED_PIXELS = 1;
const QUOTED = /"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)/g;
const ICON_FONT = /icon|symbol|awesome/i;

export const styleOf = (element: Element, part?: string): CSSStyleDeclaration | undefined =>
  element.ownerDocument.defaultView?.getComputedStyle(element, part);

export function rectOf(drawn: Element | Range): Rect | undefined {
  const { left, top, right, bottom } = drawn.getBoundingClientRect();
  return right > left && bottom > top ? { left, top, right, bottom } : undefined;
}

export function rectOfNodes(nodes: Node[]): Rect | undefined {
  const rects = nodes.flatMap((node) => {
    if (isElement(node)) return rectOf(node) ?? [];
    const range = (node.ownerDocument as Document).createRange();
    range.selectNode(node);
    return rectOf(range) ?? [];
  });
  return rects.length > 0 ? around(rects) : undefined;
}

export function showingOf(element: Element, rect?: Rect): Showing {
  if (!element.checkVisibility({ visibilityProperty: true })) {
    const style = styleOf(element);
    if (style?.display === 'none' || style?.visibility === 'hidden') return 'hidden';
    return style?.display === 'contents' ? 'shown' : 'folded';
  }
  if (rect && Math.min(rect.right - rect.left, rect.bottom - rect.top) > MAX_CLIPPED_PIXELS) return 'shown';
  const style = styleOf(element);
  if (!style || style.overflow === 'visible' || style.display === 'inline') return 'shown';
  return rect ? 'spoken' : 'folded';
}

/** The words that a style sheet draws before or after an element. Firefox leaves `attr()` for us to look up. */
function drawnWords(element: Element, part: '::before' | '::after'): string {
  const style = styleOf(element, part);
  const content = style?.content ?? 'none';
  if (content === 'none' || content === 'normal' || content.includes('url(') || style?.display === 'none') return '';
  const words = [...content.matchAll(QUOTED)]
    .map(([, quoted, name]) => quoted?.replace(/\\a ?/g, ' ') ?? element.getAttribute(name ?? '') ?? '')
    .join('');
  return /\p{L}{2}|₹/u.test(words) && !ICON_FONT.test(style?.fontFamily ?? '') ? words.trim() : '';
}

/** Asking for drawn words is slow, so it stops for elements of one sort once this many, and all so far, have had none. */
const MAX_FRUITLESS_LOOKS = 12;

/** The words that a page's style sheets draw before and after its elements. */
export class DrawnCaptions {
  private readonly fruitless = new Map<string, number>();
  /** The bare cells of a row are all of one sort, so once that sort is given up, the rest of the row is too. */
  private givenUpRow?: Element | null;

  areOnBareCell(cell: Element): boolean {
    const row = cell.parentElement;
    if (row === this.givenUpRow) return false;
    const captions = this.of(cell);
    if (captions.length === 0) this.givenUpRow = row;
    return captions.some(Boolean);
  }

  /** Empty once elements of this sort are no longer asked. */
  of(element: Element): string[] {
    const { localName, className, parentElement: parent } = element;
    const sort = `${parent?.localName}.${parent?.className} ${localName}.${className} ${element.getAttributeNames()}`;
    const looks = this.fruitless.get(sort) ?? 0;
    if (looks >= MAX_FRUITLESS_LOOKS) return [];
    const captions = [drawnWords(element, '::before'), drawnWords(element, '::after')];
    this.fruitless.set(sort, captions.some(Boolean) ? -Infinity : looks + 1);
    return captions;
  }
}

/** An icon font draws a word such as "check_circle" as a picture. */
export const isLigature = (element: Element, text: string): boolean =>
  /^[a-z_]+$/.test(text) && ICON_FONT.test(styleOf(element)?.fontFamily ?? '');
