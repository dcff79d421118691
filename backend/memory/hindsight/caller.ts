import { withoutLastSlash } from '@shared/api/address';
import { createClient, createConfig } from '@vectorize-io/hindsight-client';
import { MemoryRefusal, MemoryUnavailable } from './status';

export interface Address {
  url: string;
  apiKey: string | null;
}

/** One bad record can cause these. Any other error, such as an unpaid bill's 402, would meet every record alike. */
const ABOUT_THE_REQUEST = new Set([400, 409, 413, 422, 500]);

/** Gives the client's calls what they lack: a time limit, and errors that name the cause without echoing the request. */
export function callerFor({ url, apiKey }: Address, name: string, closing: AbortSignal) {
  const headers = apiKey ? { Authorization: `Bearer ${apiKey}` } : {};
  // A redirect could lead off TLS, or to a server that nobody named.
  const client = createClient(createConfig({ baseUrl: withoutLastSlash(url), headers, redirect: 'error' }));
  const path = { bank_id: name };
  const where = URL.canParse(url) ? new URL(url).origin : 'the address given';

  /** Resolves to `null` when what was asked for does not exist. */
  async function call<Data>(
    timeoutMs: number,
    send: (request: {
      client: typeof client;
      path: typeof path;
      signal: AbortSignal;
    }) => Promise<{ data?: Data; response?: Response }>,
  ): Promise<Data | null> {
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, closing.aborted ? 0 : timeoutMs);
    closing.addEventListener('abort', abort);
    const reply = await send({ client, path, signal: request.signal }).catch(() => null);
    clearTimeout(timer);
    closing.removeEventListener('abort', abort);

    const status = reply?.response?.status;
    if (reply?.response?.ok && typeof reply.data === 'object') return reply.data;
    if (status === 404) return null;
    if (status === 401 || status === 403)
      throw new MemoryUnavailable(`Hindsight at ${where} refused the key.`, 'Set HINDSIGHT_API_KEY to its key.');
    if (!status || status < 400) throw new MemoryUnavailable(`Hindsight at ${where} does not answer.`);
    const Failure = ABOUT_THE_REQUEST.has(status) ? MemoryRefusal : MemoryUnavailable;
    throw new Failure(`Hindsight at ${where} answered with error ${status}.`);
  }

  return { call, where };
}
