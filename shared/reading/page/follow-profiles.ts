import { idsOf } from '../../vocabulary/catalogue';
import type { ShadowRootOf } from '../dom/shown-tree';
import { isSameLayout, POINTER_TARGETS, type PointerTarget, type PortalProfile } from '../profile';
import { elementAt, pointedAt } from './pointers';

const CAPTIONS = 'h1, h2, h3, legend, label, dt, th, tr > td:first-child:nth-last-child(-n + 4), b, strong';
/** Every page of a portal has these. */
const SHARED = 'nav, header, footer, aside, a, [role=navigation], [role=menu], [role=menubar], [role=banner]';
const MAX_MARKS = 60;
/** So few that a mark cannot be turned back into its words, which may be a name. */
const MARK_VALUES = 4093;

const markOf = (words: string) =>
  [...words].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % MARK_VALUES, 0).toString(36);

/** What tells one layout of a portal from another, whichever claim it shows: a mark for each caption and id. */
export function layoutOf(document: Document): string {
  const names = [...document.querySelectorAll(`${CAPTIONS}, [id]`)]
    .filter((element) => !element.closest(SHARED))
    .map(({ localName, id, textContent }) => ({ localName, words: id || textContent?.trim() }))
    .filter(({ words }) => words && !/\d{3}/.test(words))
    .map(({ localName, words }) => `${localName} ${words}`);
  return [...new Set(names)].slice(0, MAX_MARKS).map(markOf).join('-');
}

/**
 * The elements that a portal's profiles point at, a later profile overruling an earlier one, and a sentence for each
 * pointer of this layout whose selector and label disagree.
 */
export function followProfiles(
  frames: Document[],
  profiles: PortalProfile[],
  shadowRootOf: ShadowRootOf = ({ shadowRoot }) => shadowRoot,
) {
  const trusted = new Map<PointerTarget, { element: Element; label: string; isHere: boolean }>();
  const trouble = new Map<PointerTarget, string>();
  const layouts = profiles.length > 0 ? frames.map(layoutOf) : [];
  for (const { layout, pointers } of profiles) {
    const isHere = layout === undefined || layouts.some((shown) => isSameLayout(shown, layout));
    for (const target of idsOf(POINTER_TARGETS)) {
      const pointer = pointers[target];
      // On another layout only the label can show that a selector means the same thing.
      if (!pointer || !(isHere || pointer.label)) continue;
      const { label } = pointer;
      const element = frames.map((frame) => pointedAt(frame, target, pointer, shadowRootOf)).find(Boolean);
      const isLeft = (frame: Document) =>
        elementAt(frame, pointer, shadowRootOf) || (label && frame.body?.textContent?.includes(label));
      if (element) trusted.set(target, { element, label, isHere });
      else if (isHere && frames.some(isLeft))
        trouble.set(target, `${POINTER_TARGETS[target].name} is no longer where it was taught, at "${label}".`);
    }
  }
  return { trusted, trouble: [...trouble].flatMap(([target, sentence]) => (trusted.has(target) ? [] : sentence)) };
}
