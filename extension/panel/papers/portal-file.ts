const TIMEOUT_MS = 60_000;

/** Only a link that plainly names a file is followed unasked: any other could do something on the portal. */
export const isPlainFile = (url: string, origin: string): boolean =>
  new URL(url).origin === origin && /\.(pdf|png|jpe?g|txt)$/i.test(new URL(url).pathname);

/** Fetches a document from a switched-on portal, under the clerk's own sign-in there. It stays in the browser. */
export async function fetchPortalFile(url: string, name: string): Promise<File> {
  const response = await fetch(url, {
    credentials: 'include',
    // A patient's paper must not stay behind in the browser's HTTP cache.
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  if (!response?.ok || response.headers.get('content-type')?.startsWith('text/html')) {
    throw new Error(`The portal did not hand over ${name}. Download it, and drop it on the panel.`);
  }
  return new File([await response.blob()], name);
}
