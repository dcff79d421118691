import { declaredLabel } from '@shared/reading/dom/label-of';
import { oneLine } from '@shared/text/phrases';
import { ancestorsOf, hasWord, spaced, textOf } from './page-text';

const MAX_HEIGHT = 5;
const MAX_WORDS = 80;
const BUTTONS =
  'button, a, input:is([type=submit], [type=button], [type=image], [type=reset]), [role=button], [role=menuitem], [role=tab]';
const LOOKS_LIKE_ONE = '[onclick], [ng-click], [class*=btn i], [class*=button i], [tabindex="0"]';
/** Pressing one of these edits the form, whatever its label says: "I agree to submit this claim". */
export const EDITS =
  'input, select, textarea, option, label, summary, [contenteditable], [role=checkbox], [role=option]';

/** The words on a control, or failing those whatever names its icon. */
export function wordsOn(control: Element): string {
  const face = control instanceof HTMLInputElement ? control.alt || control.value : textOf(control);
  const icon = control.querySelector('img[alt], [aria-label], [title]');
  const hints = [control, icon].flatMap((part) => ['alt', 'title'].map((name) => part?.getAttribute(name)));
  const spoken = () => oneLine([declaredLabel(control), icon?.getAttribute('aria-label'), ...hints].join(' '));
  const words = hasWord(face) ? face : oneLine(`${face} ${spoken()}`);
  // A browser writes "Submit" on a submit button that has no words of its own.
  return words || (control.matches('input[type=submit]') ? 'Submit' : '');
}

/** For a bare icon: `<button id="btnSend"><i class="fa-paper-plane">`. */
export const markupWordsOn = (control: Element): string =>
  spaced([control, control.firstElementChild].flatMap((part) => [part?.id, part?.getAttribute('class')]).join(' '));

/** The button or link that a press on `target` works, if there is one. */
export function controlAround(target: Element): Element | null {
  const path = [target, ...ancestorsOf(target, MAX_HEIGHT)];
  const button = path.find((element) => element.matches(BUTTONS));
  if (button || path.some((element) => element.matches(EDITS))) return button ?? null;
  const small = path.filter((element) => textOf(element).length <= MAX_WORDS && !element.querySelector(BUTTONS));
  return (
    small.find((element) => element.matches(LOOKS_LIKE_ONE) || element.localName.endsWith('-button')) ??
    small.find((element) => getComputedStyle(element).cursor === 'pointer') ??
    null
  );
}

/** A link to another page, as in a menu, where "Submit claim" opens the form. */
export const leadsAway = (control: Element): boolean =>
  control.matches('a[href]:not([href^="#"], [href^="javascript:" i], [href=""], [onclick], [role=button])') ||
  control.matches('nav a, [role=navigation] a');
