import type { Stage } from '@shared/vocabulary/claim-terms';
import { wordsOn } from '../page/controls';
import type { PageIndex } from '../page/page-index';
import { isShown, spaced, textOf } from '../page/page-text';
import { stageNamed } from '../page/stage-words';
import type { Layout } from './layout';

const MAX_HEADINGS = 25;
const MAX_HEADING = 120;
const MINOR = 3;
const MENUS = 'nav, aside, footer, [role=navigation], [role=menu], [role=tablist]';

type Parts = Pick<Layout, 'slots' | 'senders' | 'sources'>;

const rank = ({ tagName }: Element) => Number(/^H(\d)$/.exec(tagName)?.[1] ?? MINOR);

/** "Raise a grievance", over a box with links or buttons of its own and no part of the packet. */
function headsSideBox(heading: Element, { slots, senders }: Parts): boolean {
  const box = heading.parentElement;
  if (rank(heading) < MINOR || !box?.querySelector('a, button') || box.querySelector('h1, h2')) return false;
  const parts = slots.length > 0 ? slots.map(({ element }) => element) : senders;
  return !parts.some((part) => box.contains(part));
}

/** The page's own headings, the chief first, then its title. */
export function headingsOf(index: PageIndex, parts: Parts): string[] {
  const headings = index
    .elements('headings')
    .slice(0, MAX_HEADINGS)
    .filter((heading) => !heading.closest(MENUS) && !heading.querySelector('a ~ a, ul') && isShown(heading))
    .filter((heading) => !headsSideBox(heading, parts))
    .sort((one, other) => rank(one) - rank(other))
    .map((heading) => textOf(heading));
  return [...headings.filter((text) => text.length <= MAX_HEADING), document.title];
}

/** What the page says that it is for, or failing that what its fields show. */
export function stageOf(headings: string[], { slots, senders, sources }: Parts): Stage | null {
  const bySenders = senders.map((sender) => stageNamed(wordsOn(sender)));
  const [only] = bySenders.length === 1 ? bySenders : [];
  if (only && only !== 'claim') return only;
  const address = spaced(location.pathname + location.hash);
  const named = [...headings.map(stageNamed), ...bySenders, stageNamed(address)].find(Boolean) ?? null;
  const asked = slots.flatMap(({ kinds }) => kinds);
  const asksForBoth = asked.includes('discharge_summary') && asked.includes('final_bill');
  if (asksForBoth || (named && named !== 'claim')) return named;
  if (!only && sources.some(({ detail, from }) => detail === 'reply' && typeof from !== 'string')) return 'query_reply';
  const details = sources.map(({ detail }) => detail);
  const isOver = asked.includes('discharge_summary') || details.includes('discharged');
  return named ?? (!isOver && (details.includes('estimate') || asked.includes('preauth_form')) ? 'preauth' : null);
}
