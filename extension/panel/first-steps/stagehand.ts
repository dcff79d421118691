import { DEMO_PASSWORD } from '@shared/api/demo';
import browser from 'webextension-polyfill';
import { askWorker } from '../../messages/ask-worker';

// What the tour does in a person's place. Each step is one that they could take themselves.

const POLL_MS = 100;
const GIVE_UP_MS = 20_000;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export async function until<Value>(what: string, find: () => Promise<Value> | Value): Promise<NonNullable<Value>> {
  for (const end = Date.now() + GIVE_UP_MS; Date.now() < end; await pause(POLL_MS)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`The tour waited for ${what}, which did not come. Start it again from the beginning.`);
}

/** Waits for a card of the panel, once it says these words. */
export const card = (title: string, says: string | RegExp = '') =>
  until(`the card "${title}"`, () => {
    const found = document.querySelector<HTMLElement>(`section[aria-label="${title}"]`);
    return found?.textContent?.match(says) ? found : null;
  });

export async function openPage(tabId: number, url: URL, says?: string): Promise<void> {
  await browser.tabs.update(tabId, { url: url.href });
  if (says) await card('Claim', says);
}

export function scrollUnderTour(element: HTMLElement): void {
  const covered = document.querySelector('.masthead')?.clientHeight ?? 0;
  scrollBy(0, element.getBoundingClientRect().top - covered - 8);
}

/** React notices a new value only when it is set as the browser itself sets it. */
export function typeInto(box: HTMLTextAreaElement, text: string): void {
  Reflect.set(HTMLTextAreaElement.prototype, 'value', text, box);
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

export async function signInAs(username: 'clerk' | 'supervisor', tab: string): Promise<void> {
  location.hash = tab;
  await askWorker('signIn', { username, password: DEMO_PASSWORD });
}
