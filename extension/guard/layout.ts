import type { Stage } from '@shared/claims/claim';
import { followPointers } from '@shared/reading/pointers';
import type { PortalProfile } from '@shared/reading/profile';
import { controlAround, wordsOn } from './controls';
import { findSources, type Source } from './detail-sources';
import { findListed, type Listed } from './listed';
import { type PageIndex, stepCountIn } from './page-index';
import { isElement, isShown, parentOf, spaced, textOf } from './page-text';
import { findSlots, type Slot } from './slots';
import { stageNamed } from './stage-words';
import { wordingOf } from './wording';

const MAX_HEADINGS = 25;
const MAX_HEADING = 120;
const MAX_SEND_WORDS = 40;
const MENUS = 'nav, aside, [role=navigation], [role=menu], [role=tablist]';
const CURRENT_STEP = '[aria-current=step], :is([class*=step], [class*=wizard]) > :is(.active, .current, .on)';

/** Where things are on a page. It holds until the page changes; what the fields contain is read afresh each time. */
export interface Layout {
  slots: Slot[];
  listed: Listed[];
  sources: Source[];
  /** The showing controls whose words say that they send. */
  senders: Element[];
  taughtSender: Element | null;
  /** The title and headings. */
  banner: string;
  stage: Stage | null;
  /** A wizard says that more steps follow this one. */
  midway: boolean;
  /** A wizard says that this step is its last. */
  lastStep: boolean;
}

function headingsOf(index: PageIndex): string[] {
  const rank = ({ tagName }: Element) => Number(/^H(\d)$/.exec(tagName)?.[1] ?? 3);
  return index
    .elements('headings')
    .slice(0, MAX_HEADINGS)
    .filter((heading) => !heading.closest(MENUS) && !heading.querySelector('a ~ a, ul') && isShown(heading))
    .sort((one, other) => rank(one) - rank(other))
    .map((heading) => textOf(heading))
    .filter((text) => text.length <= MAX_HEADING);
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
    (control): control is Element => control !== null && /^sends/.test(wordingOf(control)) && isShown(control),
  );
}

export function survey(index: PageIndex, { sendButton, uploadList }: PortalProfile['pointers']): Layout {
  const { trusted } = followPointers([document], { sendButton, uploadList }, index.rootOf);
  const slots = findSlots(index);
  const headings = [...headingsOf(index), document.title];
  const senders = sendersOf(index);
  const follow = stepsFollow(index);
  const named = [...headings, ...senders.map(wordsOn), spaced(location.pathname + location.hash)].map(stageNamed);
  return {
    slots,
    listed: findListed(index, slots, trusted.get('uploadList') ?? null),
    sources: findSources(index),
    senders,
    taughtSender: trusted.get('sendButton') ?? null,
    banner: headings.join(' | '),
    stage: named.find(Boolean) ?? null,
    midway: follow === true,
    lastStep: follow === false,
  };
}
