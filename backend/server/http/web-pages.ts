import { isLoopback } from '@shared/api/address';
import { Refusal } from '../../platform/refusal';

export const isExtension = (origin: string): boolean => /^(chrome|moz)-extension:\/\/[\w-]+$/.test(origin);

/** Once web pages are refused, whatever a browser fetches is the extension's. With a host permission, it has no Origin header. */
export const isFromExtension = ({ headers }: Request): boolean =>
  headers.has('origin') || (headers.has('sec-fetch-site') && headers.get('sec-fetch-mode') !== 'navigate');

/** Lets in the extension, programs, and a person's own address bar, and nothing that a web page can cause. */
export function refuseWebPages({ headers, url }: Request, loopbackOnly: boolean): void {
  const origin = headers.get('origin');
  // Firefox calls an extension's request same-origin where it may see the host. The service's one page runs no script.
  const isUnprompted = ['none', 'same-origin'].includes(headers.get('sec-fetch-site') ?? 'none');
  const fromPage = origin === null ? !isUnprompted : !isExtension(origin);
  // A page can point a name of its own at 127.0.0.1, and its requests then look like its own origin's.
  const rebound = loopbackOnly && !isLoopback(new URL(url).hostname);
  if (fromPage || rebound) throw new Refusal(403, 'Web pages may not call this service.');
}
