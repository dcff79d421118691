import { declaredLabel, type LabelSearch, labelByPosition } from '@shared/reading/dom/label-of';
import { oneLine } from '@shared/text/phrases';
import { ancestorsOf, FIELDS, hasWord, isElement, MAX_TEXT, parentOf, spaced, textOf } from './page-text';

const MAX_HEIGHT = 5;
const MAX_SIBLINGS = 6;
const DROP_DOWN_HEIGHT = 2;

export const isFileInput = (node: unknown): node is HTMLInputElement =>
  node instanceof HTMLInputElement && node.type === 'file';

/** Fields that hold what the clerk typed or chose. */
export const takesValue = (field: Element): boolean =>
  !(field instanceof HTMLInputElement && /^(?:file|hidden|submit|button|image|reset)$/.test(field.type));

/** A drop-down that a script draws leaves its input empty, and shows the choice in the box around it. */
function shownChoice(field: Element): string {
  const boxes = [...ancestorsOf(field, DROP_DOWN_HEIGHT)].filter((box) => !box.querySelector('label, [role=option]'));
  return boxes.map((box) => oneLine(box.textContent)).find(Boolean) ?? '';
}

export function fieldValue(field: Element): string {
  if (field instanceof HTMLSelectElement) return oneLine(field.selectedOptions[0]?.text);
  if (field instanceof HTMLTextAreaElement) return field.value;
  if (!(field instanceof HTMLInputElement)) return field.textContent ?? '';
  if (field.role === 'combobox') return field.value || shownChoice(field);
  if (field.type !== 'radio' && field.type !== 'checkbox') return field.value;
  return field.checked ? declaredLabel(field) || field.value : '';
}

/** The words just before a field in the markup, back to the previous of its `peers`. */
function wordsBefore(field: Element, { peers = FIELDS, wanted = () => true }: LabelSearch): string {
  for (const start of [field, ...ancestorsOf(field, MAX_HEIGHT)]) {
    let node = start.previousSibling;
    for (let seen = 0; node && seen < MAX_SIBLINGS; node = node.previousSibling, seen++) {
      if (isElement(node) && (node.matches(peers) || node.querySelector(peers))) return '';
      const text = textOf(node);
      if (text.length > MAX_TEXT) return '';
      if (hasWord(text) && wanted(text)) return text;
    }
  }
  return '';
}

const isDrawn = (element: Element | null) => Boolean(element?.getClientRects().length);

/** The words that name a field on screen. One in a hidden step of a wizard has no position, so the markup decides. */
export function labelBeside(field: Element, search: LabelSearch = {}): string {
  const wrapper = parentOf(field);
  const hasPlace = isDrawn(field) || (isDrawn(wrapper) && wrapper?.querySelectorAll(FIELDS).length === 1);
  return hasPlace ? labelByPosition(field, search) : wordsBefore(field, search);
}

export const nameOf = (field: Element): string => oneLine(spaced(`${field.getAttribute('name') ?? ''} ${field.id}`));

/** Everything that may name a field, the surest first. Each is worked out only if it is asked for. */
export function* labelsOf(field: Element): Generator<string> {
  const declared = declaredLabel(field);
  yield declared;
  yield oneLine(field.getAttribute('placeholder') ?? field.getAttribute('title'));
  if (!declared) yield labelBeside(field);
  yield oneLine(spaced(field.getAttribute('name') ?? field.id));
}
