import { cleanText } from '../../text/clean-text';
import { hasDigit } from '../../text/phrases';
import { parseStatus } from '../entries/values';

const NAMING_ATTRIBUTES = [
  'aria-label',
  'title',
  'alt',
  'data-tooltip',
  'data-tip',
  'data-title',
  'data-original-title',
];
const ACTION =
  /^(?:view|download|open|close|show|print|reply|respond|raise|upload|send|submit|edit|mark|filter|sort|select)\b/i;
/** Such as "folder-open": the name of a drawing, and not of what it stands for. */
const DRAWING = /^[a-z]+[-_][a-z_-]+$/;
const MAX_STATUS_WORDS = 5;
const MAX_GLYPH_LENGTH = 2;
const CUT_SHORT = /(?:\.\.\.|…)$/;

/** A coloured dot or an icon tells its meaning only in a tooltip. */
export function nameOfIcon(element: Element): string {
  const name = NAMING_ATTRIBUTES.map((attribute) => element.getAttribute(attribute)).find(Boolean);
  const title = element.localName === 'svg' ? element.querySelector('title')?.textContent : '';
  return cleanText(name ?? title ?? '').trim();
}

/** Whether an icon's name is a claim's status, which counts as if it were written out. */
export const namesStatus = (name: string): boolean =>
  name !== '' &&
  name.split(' ').length <= MAX_STATUS_WORDS &&
  !ACTION.test(name) &&
  !DRAWING.test(name) &&
  parseStatus(name) !== null;

/** A tick, a cross or a letter in a dot, whose tooltip says which status it stands for. */
export const isGlyph = (text: string, element: Element): boolean =>
  text !== '' && text.length <= MAX_GLYPH_LENGTH && !hasDigit(text) && namesStatus(nameOfIcon(element));

/** Words that end in an ellipsis have the rest in their tooltip. */
export function inFull(text: string, element: Element): string {
  if (!CUT_SHORT.test(text)) return text;
  const whole = nameOfIcon(element);
  return whole.startsWith(text.replace(CUT_SHORT, '').trim()) ? whole : text;
}

/** A button is an action, unless it sorts a column, opens a fold, or carries a claim's number. */
export function isAction(element: Element): boolean {
  if (element.localName !== 'button' && element.getAttribute('role') !== 'button') return false;
  const opensFold = element.hasAttribute('aria-expanded') && !element.hasAttribute('aria-haspopup');
  return (
    !opensFold &&
    !/\d{4}/.test(element.textContent ?? '') &&
    !element.closest('th, [role=columnheader]') &&
    !element.querySelector('slot')
  );
}
