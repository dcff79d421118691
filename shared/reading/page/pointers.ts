import { idsOf } from '../../vocabulary/catalogue';
import { columnHeading } from '../dom/label-of';
import { select } from '../dom/select';
import { POINTER_TARGETS, type Pointer, type PointerTarget, type PortalProfile } from '../profile';

const MAX_LABEL_LENGTH = 80;
/** A label lies within this many parents of its value. */
const MAX_LABEL_LEVELS = 4;
/** Joins the steps of a selector that passes into a shadow tree. */
export const INTO_SHADOW = ' >>> ';

const tidy = (text?: string | null) =>
  (text ?? '')
    .replace(/\s+/g, ' ')
    .trim()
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

type ShadowRootOf = (element: Element) => ShadowRoot | null;

function elementAt(document: Document, { selector }: Pointer, shadowRootOf: ShadowRootOf): Element | undefined {
  let element: Element | undefined;
  let root: ParentNode | null = document;
  for (const step of selector.split(INTO_SHADOW)) {
    element = root ? select(root, step)[0] : undefined;
    root = element ? shadowRootOf(element) : null;
  }
  return element;
}

/** The elements that a profile still points at, and a sentence for each pointer whose selector and label disagree. */
export function followPointers(
  frames: Document[],
  pointers: PortalProfile['pointers'],
  shadowRootOf: ShadowRootOf = ({ shadowRoot }) => shadowRoot,
) {
  const trusted = new Map<PointerTarget, Element>();
  const trouble: string[] = [];
  for (const target of idsOf(POINTER_TARGETS)) {
    const pointer = pointers[target];
    if (!pointer) continue;
    const selected = frames.flatMap((frame) => elementAt(frame, pointer, shadowRootOf) ?? []);
    const element = selected.find(
      (candidate) => !pointer.label || squashed(labelOf(candidate, target)) === squashed(pointer.label),
    );
    if (element) trusted.set(target, element);
    // With neither its element nor its label here, the pointer is for another page of the portal.
    else if (
      selected.length > 0 ||
      (pointer.label && frames.some(({ body }) => body?.textContent?.includes(pointer.label)))
    ) {
      trouble.push(`${POINTER_TARGETS[target].name} is no longer where it was taught, at "${pointer.label}".`);
    }
  }
  return { trusted, trouble };
}
