import { isLoopback } from '@shared/api/address';
import { Refusal } from '../refusal';

export const isExtension = (origin: string): boolean => /^(chrome|moz)-extension:\/\/[\w-]+$/.test(origin);

/** Lets in the extension, programs, and a person's own address bar, and nothing that a web page can cause. */
export function refuseWebPages({ headers, url }: Request, loopbackOnly: boolean): void {
  const origin = headers.get('origin');
  const fromPage = origin === null ? (headers.get('sec-fetch-site') ?? 'none') !== 'none' : !isExtension(origin);
  // A page can point a name of its own at 127.0.0.1, and its requests then look like its own origin's.
  const rebound = loopbackOnly && !isLoopback(new URL(url).hostname);
  if (fromPage || rebound) throw new Refusal(403, 'Web pages may not call this service.');
}
