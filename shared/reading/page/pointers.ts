import { oneLine } from '../../text/phrases';
import { columnHeading } from '../dom/label-of';
import { select } from '../dom/select';
import type { ShadowRootOf } from '../dom/shown-tree';
import type { Pointer, PointerTarget } from '../profile';

const MAX_LABEL_LENGTH = 80;
/** A label lies within this many parents of its value. */
const MAX_LABEL_LEVELS = 4;
/** Joins the steps of a selector that passes into a shadow tree. */
export const INTO_SHADOW = ' >>> ';

const tidy = (text?: string | null) =>
  oneLine(text)
    .replace(/[\s:*-]+$/, '')
    .slice(0, MAX_LABEL_LENGTH);

/** The words that name an element: its label, its column's heading, or the nearest words before it. */
export function labelOf(element: Element, target: PointerTarget): string {
  if (target === 'sendButton')
    return tidy(element.textContent) || tidy(element.getAttribute('value') ?? element.getAttribute('aria-label'));
  const ownLabel = /^([^:\d]{2,40}):/.exec(element.matches('textarea') ? '' : (element.textContent ?? ''))?.[1];
  const named =
    tidy((element as HTMLInputElement).labels?.[0]?.textContent ?? element.getAttribute('aria-label')) ||
    tidy(columnHeading(element)) ||
    tidy(ownLabel);
  if (named) return named;
  let step: Element | null = element;
  for (let level = 0; step && level < MAX_LABEL_LEVELS; level++, step = step.parentElement) {
    for (let before = step.previousSibling; before; before = before.previousSibling) {
      const words = before.nodeType === before.COMMENT_NODE ? '' : tidy(before.textContent);
      // Words with figures in them are another value, which would differ from claim to claim.
      if (words) return /\d{3}/.test(words) ? '' : words;
    }
  }
  return '';
}

const squashed = (label: string) => label.replaceAll(' ', '');

export function elementAt(document: Document, { selector }: Pointer, shadowRootOf: ShadowRootOf): Element | undefined {
  let element: Element | undefined;
  let root: ParentNode | null = document;
  for (const step of selector.split(INTO_SHADOW)) {
    element = root ? select(root, step)[0] : undefined;
    root = element ? shadowRootOf(element) : null;
  }
  return element;
}

/** The element that a pointer finds, if it still has the label that it was taught with. */
export function pointedAt(
  document: Document,
  target: PointerTarget,
  pointer: Pointer | undefined,
  shadowRootOf: ShadowRootOf,
) {
  const element = pointer && elementAt(document, pointer, shadowRootOf);
  return element && (!pointer.label || squashed(labelOf(element, target)) === squashed(pointer.label)) ? element : null;
}
