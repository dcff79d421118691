import browser from 'webextension-polyfill';
import { askWorker } from '../../messages/ask-worker';

/** Takes an address as a person types it. Call it straight from a click: the browser asks for permission only then. */
export async function switchOn(address: string): Promise<void> {
  const url = /^https?:\/\//i.test(address.trim()) ? address.trim() : `https://${address.trim()}`;
  if (!URL.canParse(url)) throw new Error("That is not a web address. Copy it from the browser's address bar.");
  const { origin } = new URL(url);
  await browser.permissions.request({ origins: [`${origin}/*`] });
  await askWorker('switchOnPortal', origin);
}
