import { controlAround, EDITS, leadsAway, wordsOn } from '../page/controls';
import { isFileInput, labelsOf, takesValue } from '../page/fields';
import { ancestorsOf, FIELDS, parentOf, spaced, textOf } from '../page/page-text';
import { ASIDE, SEND, SOMETHING_ELSE } from '../page/words';
import type { Layout } from './layout';
import { asOnlyWayOut, chosenAction, rivalsOf } from './way-out';
import { type Wording, wordingOf, wordingOfText } from './wording';

const BOX_HEIGHT = 8;
/** A search box, a sign-in form or a chat has no more fields than this. */
const MAX_ASIDE_FIELDS = 4;
const DIALOGS = 'dialog, [role=dialog], [role=alertdialog], [class*=modal i], [class*=dialog i], [class*=popup i]';

/**
 * What the clerk meant. A `send` is judged at once. A `maybe` is let through, and the request that follows it is
 * judged instead. Nothing that follows the others is stopped.
 */
type Intent = 'send' | 'maybe' | 'step' | 'add' | 'remove' | 'edit' | 'harmless';

export interface Press {
  intent: Intent;
  control: Element;
  words: string;
}

const PLAIN: Partial<Record<Wording, Intent>> = {
  removes: 'remove',
  adds: 'add',
  steps: 'step',
  checks: 'harmless',
  harmless: 'harmless',
};
/** Such a button does whatever is chosen in a list of actions. */
const CARRIES_OUT: Wording[] = ['sends', 'unknown', 'goes on', 'agrees', 'saves'];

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

/** A bare "Submit" or "Send" is the packet's, unless it has a small box of its own and the packet another way out. */
function intentOfBareSend(control: Element, layout: Layout): Intent {
  const { slots, senders, midway } = layout;
  const box = boxAround(control);
  const inside = slots.filter(({ element }) => box?.contains(element));
  const outside = rivalsOf(control, layout).filter((rival) => !box?.contains(rival));
  if (isAside(control, layout)) return outside.length > 0 ? 'harmless' : 'maybe';
  const plainer = outside.some((rival) => wordingOf(rival) === 'sends the packet');
  const oneOfMany = slots.length > 1 || inside[0]?.pickers.length;
  if (inside.length === 1 && (plainer || (oneOfMany && outside.length > 0))) return 'add';
  if (box && inside.length === 0 && fieldsIn(box).length <= MAX_ASIDE_FIELDS) {
    const packetForm = slots[0]?.element.closest('form');
    if (box.matches('form') && senders.some((sender) => packetForm?.contains(sender))) return 'harmless';
    if (plainer) return 'maybe';
  }
  return midway ? 'maybe' : 'send';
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

/** "Continue" leads to the uploads when they are still out of sight, and may send once they are behind. */
const isPastUploads = ({ slots, listed, lastStep }: Layout) =>
  lastStep ||
  listed.length > 0 ||
  slots.some(({ element }) => parentOf(element)?.checkVisibility() || (isFileInput(element) && element.value !== ''));

function intentOf(control: Element, layoutNow: () => Layout): Intent {
  const layout = layoutNow();
  if (layout.taughtSender?.contains(control)) return 'send';
  const own = wordingOf(control);
  const wording = (CARRIES_OUT.includes(own) && !leadsAway(control) && chosenAction(layout)) || own;
  if (wording === 'sends the packet') return 'send';
  if (wording === 'sends') return intentOfBareSend(control, layout);
  const plain = PLAIN[wording];
  if (!plain && isAside(control, layout) && rivalsOf(control, layout).length > 0) return 'harmless';
  const settled = asOnlyWayOut(control, wording, layout) ?? plain;
  if (settled) return settled;
  const answer = wording === 'agrees' || wording === 'goes on' ? answerTo(control) : null;
  if (answer) return answer;
  if (layout.midway && wording !== 'agrees') return 'step';
  if (wording === 'goes on') return isPastUploads(layout) ? 'maybe' : 'step';
  if ([...ancestorsOf(control, BOX_HEIGHT)].some((box) => layout.senders.includes(box))) return 'maybe';
  // Where one control plainly sends the claim, another that says "Save" or something unknown does not.
  const sendsElsewhere = layout.taughtSender || layout.senders.some((sender) => !isAside(sender, layout));
  if (!sendsElsewhere || wording === 'agrees') return 'maybe';
  // It may be a tab, which takes the uploads off the page.
  return wording === 'unknown' && !leadsAway(control) ? 'step' : 'harmless';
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
