import { controlAround, EDITS, wordsOn } from './controls';
import { isFileInput, labelsOf, takesValue } from './field-labels';
import type { Layout } from './layout';
import { ancestorsOf, FIELDS, parentOf, spaced, textOf } from './page-text';
import { type Wording, wordingOf, wordingOfText } from './wording';
import { ASIDE, SEND, SOMETHING_ELSE } from './words';

const BOX_HEIGHT = 8;
/** A search box, a sign-in form or a chat has no more fields than this. */
const MAX_ASIDE_FIELDS = 4;
const MENUS = 'nav, header, aside, li, [role=navigation], [class*=menu i], [class*=nav i]';
const DIALOGS = 'dialog, [role=dialog], [role=alertdialog], [class*=modal i], [class*=dialog i], [class*=popup i]';

/**
 * What the clerk meant. A `send` is judged at once. A `maybe` is let through, and the request that follows it is
 * judged instead. Nothing that follows the others is stopped.
 */
export type Intent = 'send' | 'maybe' | 'step' | 'add' | 'remove' | 'edit' | 'harmless';

export interface Press {
  intent: Intent;
  control: Element;
  words: string;
}

const PLAIN: Partial<Record<Wording, Intent>> = { removes: 'remove', adds: 'add', steps: 'step', harmless: 'harmless' };

const fieldsIn = (box: Element) =>
  [...box.querySelectorAll(FIELDS)].filter((one) => takesValue(one) || isFileInput(one));

/** The smallest box around a control that has fields of its own. */
function boxAround(control: Element): Element | null {
  for (const box of ancestorsOf(control, BOX_HEIGHT)) {
    if (
      box.matches('form, [role=search]') ||
      box.querySelector('select, textarea, input:not([type=hidden], [type=submit], [type=button], [type=image])')
    )
      return box;
  }
  return null;
}

/** "Submit" under a search box, a sign-in form or a chat, which share the page with the claim. */
function isAside(control: Element, { slots, listed }: Layout): boolean {
  const box = boxAround(control);
  if (!box || slots.some(({ element }) => box.contains(element)) || listed.some(({ row }) => box.contains(row)))
    return false;
  const fields = fieldsIn(box);
  if (fields.length === 0 || fields.length > MAX_ASIDE_FIELDS) return false;
  if (fields.some((field) => field.matches('[type=search], [role=search] *'))) return true;
  const naming = ['id', 'class', 'action', 'aria-label'].map((name) => spaced(box.getAttribute(name) ?? ''));
  const labels = fields.flatMap((field) => [...labelsOf(field)]).join(' ');
  const heading = box.querySelector('h1, h2, h3, h4, h5, legend, summary, b, strong');
  if (ASIDE.test(`${naming.join(' ')} ${labels} ${heading ? textOf(heading) : ''}`)) return true;
  return (
    box.matches('form') &&
    fields.length === 1 &&
    /(?:claim|policy|member) (?:no|number|id)/i.test(labels) &&
    fields.every((field) => field.matches(':read-write'))
  );
}

/** A bare "Submit" beside one file input uploads that file, when the page has another control to send the claim. */
function uploadsOne(control: Element, { slots, senders }: Layout): boolean {
  const box = boxAround(control);
  const inside = slots.filter(({ element }) => box?.contains(element));
  return (
    inside.length === 1 &&
    senders.some((sender) => !box?.contains(sender)) &&
    (slots.length > 1 || senders.some((sender) => wordingOf(sender) === 'sends the packet'))
  );
}

/** "Yes" or "OK" means whatever the dialog asked. */
function answerTo(control: Element): Intent | null {
  const dialog = [...ancestorsOf(control)].findLast((box) => box.matches(DIALOGS) && !box.matches('body, html'));
  if (!dialog) return null;
  const question = textOf(dialog, (part) => part.matches('button, a'));
  const asked = wordingOfText(question);
  if (asked === 'removes') return 'harmless';
  if (/\b(?:cannot|can['’]t|missing|please|has been|success\w*)\b/i.test(question)) return 'maybe';
  return SEND.test(question) && !SOMETHING_ELSE.test(question)
    ? 'send'
    : /draft|log ?out|session/i.test(question)
      ? 'harmless'
      : 'maybe';
}

/** With no other control to send it, a packet goes by the one Upload under all its slots, or by a plain link. */
function isOnlyWayOut(control: Element, wording: Wording, { senders, slots, midway }: Layout): boolean {
  if (senders.length > 0 || midway) return false;
  if (wording === 'unknown') return /^sends/.test(wordingOfText(wordsOn(control))) && !control.closest(MENUS);
  const form = wording === 'adds' && slots.length > 1 && control.matches('button, input') && control.closest('form');
  if (!form || form.querySelectorAll('button, [type=submit]').length > 1) return false;
  return slots.every(({ element }) => form.contains(element));
}

/** "Continue" leads to the uploads when they are still out of sight, and may send once they are behind. */
const isPastUploads = ({ slots, listed, lastStep }: Layout) =>
  lastStep ||
  listed.length > 0 ||
  slots.some(({ element }) => parentOf(element)?.checkVisibility() || (isFileInput(element) && element.value !== ''));

function intentOf(control: Element, layoutNow: () => Layout): Intent {
  const layout = layoutNow();
  if (layout.taughtSender?.contains(control)) return 'send';
  const wording = wordingOf(control);
  const plain = PLAIN[wording];
  if (isOnlyWayOut(control, wording, layout)) return wording === 'adds' ? 'maybe' : 'send';
  if (plain) return plain;
  if (wording === 'sends the packet') return 'send';
  if (isAside(control, layout)) return 'harmless';
  if (wording === 'sends') return uploadsOne(control, layout) ? 'add' : layout.midway ? 'maybe' : 'send';
  const answer = wording === 'agrees' || wording === 'goes on' ? answerTo(control) : null;
  if (answer) return answer;
  if (layout.midway && wording !== 'agrees') return 'step';
  if (wording === 'goes on') return isPastUploads(layout) ? 'maybe' : 'step';
  if ([...ancestorsOf(control, BOX_HEIGHT)].some((box) => layout.senders.includes(box))) return 'maybe';
  // Where one control plainly sends the claim, another that says "Save" or something unknown does not.
  const sendsElsewhere = layout.taughtSender || layout.senders.some((sender) => !isAside(sender, layout));
  return sendsElsewhere && wording !== 'agrees' ? 'harmless' : 'maybe';
}

export function pressOn(target: Element, layoutNow: () => Layout): Press {
  const control = controlAround(target);
  if (control) return { intent: intentOf(control, layoutNow), control, words: wordsOn(control) };
  if (target.closest(EDITS)) return { intent: 'edit', control: target, words: '' };
  // Plain text can have a script's handler. It is never stopped itself, since it may be only a heading.
  const intent = target.childElementCount > 1 ? 'maybe' : intentOf(target, layoutNow);
  return { intent: intent === 'send' ? 'maybe' : intent, control: target, words: '' };
}

/** Enter in a field, or a shortcut, which a script may take as "send". */
export const keyIn = (field: Element, layoutNow: () => Layout): Press => ({
  intent: isAside(field, layoutNow()) ? 'harmless' : layoutNow().midway ? 'step' : 'maybe',
  control: field,
  words: '',
});
