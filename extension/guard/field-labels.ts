import { ancestorsOf, ariaLabelOf, FIELDS, isElement, MAX_TEXT, parentOf, spaced, textOf, tidy } from './page-text';

const MAX_HEIGHT = 5;
const MAX_SIBLINGS = 6;

export const isFileInput = (node: unknown): node is HTMLInputElement =>
  node instanceof HTMLInputElement && node.type === 'file';

/** Fields that hold what the clerk typed or chose. */
export const takesValue = (field: Element): boolean =>
  !(field instanceof HTMLInputElement && /^(?:file|hidden|submit|button|image|reset)$/.test(field.type));

export function fieldValue(field: Element): string {
  if (field instanceof HTMLSelectElement) return tidy(field.selectedOptions[0]?.text);
  if (field instanceof HTMLTextAreaElement) return field.value;
  if (!(field instanceof HTMLInputElement)) return field.textContent ?? '';
  if (field.type !== 'radio' && field.type !== 'checkbox') return field.value;
  return field.checked ? ownLabelOf(field) || field.value : '';
}

/** Not `field.labels`, which walks the whole page again for each field after any change. This list is kept for all. */
function labelsTiedTo(field: Element): Element[] {
  const root = field.getRootNode() as Document | ShadowRoot;
  const around = field.closest('label:not([for])') as HTMLLabelElement | null;
  const all = !field.id
    ? []
    : root instanceof Document
      ? root.getElementsByTagName('label')
      : root.querySelectorAll('label');
  return [...(around?.control === field ? [around] : []), ...[...all].filter(({ htmlFor }) => htmlFor === field.id)];
}

/** What the markup itself ties to a field. */
export const ownLabelOf = (field: Element): string =>
  tidy([ariaLabelOf(field), ...labelsTiedTo(field).map((label) => textOf(label))].join(' '));

/** The words just before a field: in the cell to its left, the line above, a `dt`. It stops at the previous `peer`. */
export function wordsBefore(field: Element, peer = FIELDS, wanted = (_text: string) => true): string {
  for (const start of [field, ...ancestorsOf(field, MAX_HEIGHT)]) {
    let node = start.previousSibling;
    for (let seen = 0; node && seen < MAX_SIBLINGS; node = node.previousSibling, seen++) {
      if (isElement(node) && (node.matches(peer) || node.querySelector(peer))) return '';
      const text = textOf(node);
      if (text.length > MAX_TEXT) return '';
      if (/\p{L}{2}/u.test(text) && wanted(text)) return text;
    }
  }
  return '';
}

/** The heading of the table column that a node is in. */
export function columnHeadingOf(node: Node): string {
  const cell = parentOf(node)?.closest('td');
  const heading = cell?.closest('table')?.rows[0]?.cells[cell.cellIndex];
  return heading?.tagName === 'TH' ? textOf(heading) : '';
}

/** Where a row of captions stands over a row of file inputs. */
export function wordsAbove(input: Element): string {
  const cell = input.closest('td');
  const row = cell?.closest('tr');
  const above = cell && row?.previousElementSibling?.children[cell.cellIndex];
  return above && !above.querySelector(FIELDS) && row?.querySelectorAll('[type=file]')[1] ? textOf(above) : '';
}

export const nameOf = (field: Element): string => tidy(spaced(`${field.getAttribute('name') ?? ''} ${field.id}`));

/** Everything that may name a field, the surest first. Each is worked out only if it is asked for. */
export function* labelsOf(field: Element): Generator<string> {
  yield ownLabelOf(field);
  yield tidy(field.getAttribute('placeholder') ?? field.getAttribute('title'));
  yield wordsBefore(field);
  yield tidy(spaced(field.getAttribute('name') ?? field.id));
}
