import { pointedAt } from '@shared/reading/page/pointers';
import type { PortalProfile } from '@shared/reading/profile';
import type { Listed } from '../attachments/listed';
import type { Slot } from '../attachments/slots';
import { controlAround } from '../page/controls';
import { isFileInput } from '../page/fields';
import { type PageIndex, stepCountIn } from '../page/page-index';
import { isElement, isShown, parentOf } from '../page/page-text';
import type { Source } from './detail-sources';
import type { Clue } from './page-stage';
import { findActions } from './way-out';
import { isSending, wordingOf } from './wording';

const MAX_SEND_WORDS = 40;
const CURRENT_STEP = '[aria-current=step], :is([class*=step], [class*=wizard]) > :is(.active, .current, .on)';

/** Until the scrubber has loaded, only the bare file inputs are known. */
interface Contents {
  slots: Slot[];
  listed: Listed[];
  sources: Source[];
  /** The title and headings. */
  banner: string;
  clues: Clue[];
  /** Its send button was taught on this very layout. Another page may have the same button. */
  isTaught?: boolean;
}

export type ReadContents = (index: PageIndex, senders: Element[], profiles: PortalProfile[]) => Contents;

const noContents: ReadContents = (index) => ({
  slots: index
    .elements('fields')
    .filter(isFileInput)
    .map((element) => ({ element, row: element, label: '', kinds: [], pickers: [] })),
  listed: [],
  sources: [],
  banner: '',
  clues: [],
});

/** Where things are on a page. It holds until the page changes; what the fields contain is read afresh each time. */
export interface Layout extends Contents {
  /** The showing controls whose words say that they send. */
  senders: Element[];
  taughtSender: Element | null;
  buttons(): Element[];
  /** Lists and radio buttons that choose between a draft and a send. */
  actions: Element[];
  /** A wizard says that more steps follow this one. */
  midway: boolean;
  /** A wizard says that this step is its last. */
  lastStep: boolean;
}

/** `null` when the page shows no steps. */
function stepsFollow(index: PageIndex): boolean | null {
  const counts = index.texts('stepCounts').filter(({ parentElement }) => parentElement && isShown(parentElement));
  const [step, steps] = stepCountIn(counts[0]?.data ?? '');
  if (step && steps) return step < steps;
  const current = index.elements('steps').find((element) => element.matches(CURRENT_STEP));
  return current ? current.nextElementSibling?.tagName === current.tagName : null;
}

function sendersOf(index: PageIndex): Element[] {
  const worded = index.texts('sendWords').slice(0, MAX_SEND_WORDS).map(parentOf).filter(isElement).map(controlAround);
  const inputs = index
    .elements('fields')
    .filter((field) => field.matches('[type=submit], [type=button], [type=image]'));
  return [...new Set([...worded, ...inputs.slice(0, MAX_SEND_WORDS)])].filter(
    (control): control is Element => control !== null && isSending(wordingOf(control)) && isShown(control),
  );
}

export function survey(index: PageIndex, profiles: PortalProfile[], readContents = noContents): Layout {
  const taughtSenders = profiles.map(({ pointers }) =>
    pointedAt(document, 'sendButton', pointers.sendButton, index.rootOf),
  );
  const senders = sendersOf(index);
  const follow = stepsFollow(index);
  return {
    senders,
    ...readContents(index, senders, profiles),
    buttons: () => index.elements('buttons'),
    actions: findActions(index.elements('fields')),
    taughtSender: taughtSenders.findLast(Boolean) ?? null,
    midway: follow === true,
    lastStep: follow === false,
  };
}
