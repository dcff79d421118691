import browser from 'webextension-polyfill';
import type { Place } from '../desk/navigation';
import { ask } from '../desk/service';

// What the tour does in a person's place. Each step is one that they could take themselves.

export interface TourTab {
  tabId: number;
  /** Of the practice portals. */
  origin: string;
  go(place: Partial<Place>): void;
}

const POLL_MS = 100;
const GIVE_UP_MS = 30_000;

export async function until<Value>(what: string, find: () => Promise<Value> | Value): Promise<NonNullable<Value>> {
  for (const end = Date.now() + GIVE_UP_MS; Date.now() < end; ) {
    const found = await find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(`The tour did not find ${what}. If this claim was worked on earlier, press Start again.`);
}

/** Waits for a part of the panel that says these words. */
export const waitForPart = <Found extends HTMLElement>(selector: string, says = '') =>
  until(says ? `“${says}”` : 'the next part of the panel', () =>
    [...document.querySelectorAll<Found>(selector)].find(({ textContent }) => textContent.includes(says)),
  );

export const waitForCard = (title: string, says?: string) => waitForPart(`section[aria-label="${title}"]`, says);

export const press = async (selector: string, says?: string) => (await waitForPart(selector, says)).click();

export function scrollUnderTour(element: HTMLElement): void {
  const covered = document.querySelector('.masthead')?.clientHeight ?? 0;
  scrollBy(0, element.getBoundingClientRect().top - covered - 8);
}

export async function unfold(title: string): Promise<HTMLElement> {
  const summary = await waitForPart('summary', title);
  if (!summary.matches('[open] > *')) summary.click();
  return summary;
}

/** The address is new each time, so that the panel reads the page afresh. */
export async function openPage({ tabId, origin }: TourTab, path: string, query = {}): Promise<void> {
  const earlier = document.querySelector('section[aria-label=Claim]');
  const url = `${origin}/sahaya/${path}?${new URLSearchParams({ tour: `${Date.now()}`, ...query })}`;
  await browser.tabs.update(tabId, { url });
  await until('the page', async () => {
    const shown = await browser.tabs.get(tabId);
    return shown.url === url && shown.status === 'complete' && !earlier?.isConnected;
  });
}

export async function openClaim(tab: TourTab, path: string): Promise<void> {
  tab.go({ tab: 'claim' });
  await openPage(tab, path);
  await waitForCard('Claim', 'Next:');
}

/** Has the practice form send a dengue packet that lacks one paper. */
export async function sendPacket(tab: TourTab, without: string): Promise<'sent' | 'blocked'> {
  const lastBlock = async () => (await ask('checks', { outcome: 'blocked', limit: 1 }))[0]?.id;
  const before = await lastBlock();
  await openPage(tab, 'new-claim.html', { without });
  return until('the packet', async () => {
    if ((await browser.tabs.get(tab.tabId)).url?.includes('received')) return 'sent';
    return (await lastBlock()) === before ? null : 'blocked';
  });
}

/** React notices a new value only when it is set as the browser itself sets it. */
export function typeInto(box: HTMLTextAreaElement, text: string): void {
  Reflect.set(HTMLTextAreaElement.prototype, 'value', text, box);
  box.dispatchEvent(new Event('input', { bubbles: true }));
}
