import browser from 'webextension-polyfill';
import { askWorker } from '../../messages/ask-worker';
import { patternOf } from '../../messages/portal-pattern';

function originOf(address: string): string {
  const url = /^https?:\/\//i.test(address.trim()) ? address.trim() : `https://${address.trim()}`;
  if (!URL.canParse(url)) throw new Error("That is not a web address. Copy it from the browser's address bar.");
  return new URL(url).origin;
}

/** Takes addresses as a person types them. Call it straight from a click: the browser asks for permission only then. */
export async function switchOn(...addresses: string[]): Promise<void> {
  const origins = addresses.map(originOf);
  await browser.permissions.request({ origins: origins.map(patternOf) });
  for (const origin of origins) await askWorker('switchOnPortal', origin);
}
