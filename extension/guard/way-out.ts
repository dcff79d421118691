import { leadsAway, wordsOn } from './controls';
import { fieldValue, isFileInput, ownLabelOf } from './field-labels';
import type { Layout } from './layout';
import { isShown } from './page-text';
import { type Wording, wordingOf, wordingOfText } from './wording';

const MAX_BUTTONS = 80;
const MAX_ACTIONS = 6;
const MAY_LEAD_ON = /^(?:sends|unknown|goes on|agrees|saves|steps)/;
export const MENUS = 'nav, header, aside, li, [role=navigation], [class*=menu i], [class*=nav i]';

const sends = (text: string) => /^sends/.test(wordingOfText(text));

/** The other controls that could be the way to send this page's packet. */
export function rivalsOf(control: Element, { buttons, senders }: Layout): Element[] {
  const others = buttons()
    .slice(-MAX_BUTTONS)
    .filter((button) => MAY_LEAD_ON.test(wordingOf(button)) && !leadsAway(button) && isShown(button));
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
  if (wording === 'steps') return layout.lastStep && /next|अगल/i.test(words) ? 'maybe' : null;
  const candidate =
    wording === 'unknown' || wording === 'checks' || (wording === 'adds' && uploadsAll(control, layout));
  if (!candidate || rivalsOf(control, layout).length > 0) return null;
  const isPlainButton = layout.buttons().includes(control) && /\p{L}/u.test(words) && !control.closest(MENUS);
  return wording === 'unknown' && isPlainButton ? 'send' : 'maybe';
}

/** "Action: Save draft / Submit claim", beside a button that only says "Go". */
export function offersActions(field: Element): boolean {
  if (field instanceof HTMLSelectElement)
    return field.length <= MAX_ACTIONS && [...field.options].some(({ text }) => isAction(text));
  return field.matches('[type=radio]') && isAction(ownLabelOf(field));
}

const isAction = (text: string) => /draft/i.test(text) || wordingOfText(text) === 'sends the packet';

/** What the clerk chose in such a list. */
export function chosenAction({ actions }: Layout): Wording | null {
  const chosen = actions.map(fieldValue).find(isAction);
  return chosen ? (sends(chosen) ? 'sends the packet' : 'harmless') : null;
}
