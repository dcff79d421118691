import { declaredLabel } from '@shared/reading/dom/label-of';
import { leadsAway, wordsOn } from '../page/controls';
import { fieldValue, isFileInput } from '../page/fields';
import { hasLetter, isShown } from '../page/page-text';
import { BACK, SEND } from '../page/words';
import type { Layout } from './layout';
import { isSending, type Wording, wordingOf, wordingOfText } from './wording';

const MAX_BUTTONS = 80;
const MAX_ACTIONS = 6;
const MAY_LEAD_ON: Wording[] = ['sends the packet', 'sends', 'unknown', 'goes on', 'agrees', 'saves', 'steps'];
const TO_THE_PAYER = /\bto (?:the )?(?:tpa|insurer|payer|claims)\b/i;
const MENUS = 'nav, header, aside, li, [role=navigation], [class*=menu i], [class*=nav i]';

const sends = (text: string) => isSending(wordingOfText(text));

/** The other controls that could be the way to send this page's packet. */
export function rivalsOf(control: Element, { buttons, senders }: Layout): Element[] {
  const others = buttons()
    .slice(-MAX_BUTTONS)
    .filter((button) => MAY_LEAD_ON.includes(wordingOf(button)) && !leadsAway(button) && isShown(button))
    .filter((button) => !BACK.test(wordsOn(button)));
  return [...senders, ...others].filter((other) => !other.contains(control) && !control.contains(other));
}

/** One Upload under all the slots, or under one that takes every file. */
function uploadsAll(control: Element, { slots }: Layout): boolean {
  if (slots.some(({ pickers }) => pickers.length > 0)) return false;
  if (slots.length > 1) return !slots.some(({ row }) => row.contains(control));
  return slots.some(({ element }) => isFileInput(element) && element.multiple);
}

/** A form has some way to send it. When no other control can be that, this one is, whatever it says. */
export function asOnlyWayOut(control: Element, wording: Wording, layout: Layout): 'send' | 'maybe' | null {
  if (layout.senders.length > 0 || layout.midway || layout.taughtSender) return null;
  const words = wordsOn(control);
  if (leadsAway(control)) return sends(words) && !control.closest(MENUS) ? 'send' : null;
  // "Submit e-copy to insurer" has a word of something else in it.
  if (wording === 'harmless') return SEND.test(words) && TO_THE_PAYER.test(words) ? 'maybe' : null;
  if (wording === 'steps') return layout.lastStep && /next|अगल/i.test(words) ? 'maybe' : null;
  const candidate =
    wording === 'unknown' || wording === 'checks' || (wording === 'adds' && uploadsAll(control, layout));
  if (!candidate || rivalsOf(control, layout).length > 0) return null;
  const isPlainButton = layout.buttons().includes(control) && hasLetter(words) && !control.closest(MENUS);
  return wording === 'unknown' && isPlainButton && layout.slots.length > 0 ? 'send' : 'maybe';
}

const isDraft = (text: string) => /(?<!demand |bank )draft/i.test(text);
const offersBoth = (choices: string[]) => choices.some(isDraft) && choices.some(sends);

/** "Action: Save draft / Submit claim", in a list or radio buttons, beside a button that only says "Go". */
export function findActions(fields: Element[]): Element[] {
  const lists = fields.filter(
    (field) =>
      field instanceof HTMLSelectElement &&
      field.length <= MAX_ACTIONS &&
      offersBoth([...field.options].map(({ text }) => text)),
  );
  const radios = fields.filter((field) => field.matches('[type=radio]')).slice(-MAX_ACTIONS);
  return offersBoth(radios.map((radio) => declaredLabel(radio))) ? [...lists, ...radios] : lists;
}

export function chosenAction({ actions }: Layout): Wording | null {
  const chosen = actions.map(fieldValue);
  return chosen.some(isDraft) ? 'harmless' : chosen.some(sends) ? 'sends the packet' : null;
}
