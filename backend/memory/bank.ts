import type { Day } from '@shared/claims/dates';
import { createClient, createConfig, sdk } from '@vectorize-io/hindsight-client';
import { MemoryRefusal, MemoryUnavailable } from './status';

export interface Address {
  url: string;
  apiKey: string | null;
}

export interface MemoryItem {
  /** Retaining an id again replaces its text and tags. */
  id: string;
  text: string;
  tags: string[];
  on: Day;
}

export interface Search {
  query: string;
  /** A match carries every one of these. At least one is needed. */
  tags: string[];
  limit?: number;
}

export interface Match {
  id: string;
  /** The cosine between the query and the item's text. */
  score: number;
}

/** Hindsight splits a text past 3,000 characters, and 0.9.1 leaves stale pieces behind when such a text shrinks. */
const MAX_TEXT_CHARACTERS = 2_800;
/** Hindsight refuses a query past 500 tokens. No token is shorter than a byte, and most English ones are four. */
const QUERY_BYTES = [1_500, 480];
/** The embedder takes a whole batch in one pass, so this bounds the server's memory. */
const RETAIN_BATCH = 32;
const LIST_PAGE = 2_000;
const DEFAULT_LIMIT = 50;
/** Hindsight cuts a recall by tokens; this is high enough that only its cap on candidates applies. */
const RECALL_TOKENS = 1_000_000;
/** How many candidates each of Hindsight's budgets looks at. */
const CANDIDATES = { low: 100, mid: 300 };
const ASK_TIMEOUT_MS = 5_000;
const WRITE_TIMEOUT_MS = 120_000;
const NOT_ABOUT_THE_REQUEST = new Set([408, 429, 502, 503, 504]);

const clean = (text: string) => text.replaceAll('\0', ' ').trim();
const hasWord = (text: string) => /[\p{L}\p{N}]/u.test(text);
/** Bytes are decoded afresh so that a character cut in half cannot reach the server. */
const firstBytes = (text: string, bytes: number) => Buffer.from(text).subarray(0, bytes).toString();

function strictly(tags: string[]) {
  if (tags.length === 0) throw new Error('Hindsight reads an empty list of tags as "everything".');
  return { tags, tags_match: 'all_strict' as const };
}

export type Bank = ReturnType<typeof openBank>;

/** One bank on one Hindsight server. Calls throw `MemoryUnavailable` or `MemoryRefusal`, never what was sent. */
export function openBank({ url, apiKey }: Address, name: string, closing: AbortSignal) {
  if (name.includes('_')) throw new Error(`Hindsight 0.9.1 confuses banks whose names hold an underscore: ${name}`);
  const headers = apiKey ? { Authorization: `Bearer ${apiKey}` } : {};
  const client = createClient(createConfig({ baseUrl: url.replace(/\/$/, ''), headers }));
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
    if (!status || status < 400 || NOT_ABOUT_THE_REQUEST.has(status))
      throw new MemoryUnavailable(`Hindsight at ${where} does not answer.`);
    throw new MemoryRefusal(`Hindsight at ${where} answered with error ${status}.`);
  }

  const list = (tags: string[], limit: number, offset: number) =>
    call(WRITE_TIMEOUT_MS, (request) => sdk.listDocuments({ ...request, query: { ...strictly(tags), limit, offset } }));

  async function recall(query: string, tags: string[], limit: number, timeoutMs = ASK_TIMEOUT_MS): Promise<Match[]> {
    const body = {
      query,
      ...strictly(tags),
      types: ['world', 'experience'],
      budget: limit <= CANDIDATES.low ? 'low' : limit <= CANDIDATES.mid ? 'mid' : 'high',
      max_tokens: RECALL_TOKENS,
      min_scores: { semantic: -1 },
      include: { entities: null },
    } satisfies Parameters<typeof sdk.recallMemories>[0]['body'];
    const reply = await call(timeoutMs, (request) => sdk.recallMemories({ ...request, body }));
    const best = new Map<string, number>();
    // Hindsight's own order is by rank, and a hit found by keyword alone has no cosine.
    for (const { document_id: id, scores } of reply?.results ?? [])
      if (id && typeof scores?.semantic === 'number') best.set(id, Math.max(scores.semantic, best.get(id) ?? -1));
    return [...best]
      .map(([id, score]) => ({ id, score }))
      .sort((a, b) => b.score - a.score || a.id.localeCompare(b.id))
      .slice(0, limit);
  }

  /** A server that has a language model would otherwise rewrite each text into facts, and the cosines with it. */
  async function create(): Promise<void> {
    const body = { retain_extraction_mode: 'chunks', enable_observations: false };
    if (!(await call(ASK_TIMEOUT_MS, (request) => sdk.createOrUpdateBank({ ...request, body }))))
      throw new MemoryUnavailable(`What answers at ${where} is not Hindsight.`);
  }

  return {
    call,

    /** Hindsight's own health check passes with a wrong key or a broken embedder; a recall does not. */
    async check(): Promise<void> {
      await create();
      await recall('ready', ['ready'], 1);
    },

    async retain(items: MemoryItem[]): Promise<void> {
      const latest = [...new Map(items.map((item) => [item.id, item])).values()];
      for (let start = 0; start < latest.length; start += RETAIN_BATCH) {
        const batch = latest.slice(start, start + RETAIN_BATCH).map(({ id, text, tags, on }) => ({
          document_id: id,
          content: Buffer.from(clean(text).slice(0, MAX_TEXT_CHARACTERS)).toString(),
          tags,
          // Hindsight embeds a timestamp's month with the text, which would make one month's claims look alike.
          timestamp: 'unset',
          metadata: { on },
        }));
        if (!(await call(WRITE_TIMEOUT_MS, (request) => sdk.retainMemories({ ...request, body: { items: batch } }))))
          throw new MemoryUnavailable(`Hindsight at ${where} has no bank ${name}.`);
      }
    },

    async forget(ids: string[]): Promise<void> {
      for (const id of ids)
        await call(WRITE_TIMEOUT_MS, (request) =>
          sdk.deleteDocument({ ...request, path: { ...path, document_id: id } }),
        );
    },

    async search({ query, tags, limit = DEFAULT_LIMIT }: Search): Promise<Match[]> {
      let refusal: unknown;
      for (const bytes of QUERY_BYTES) {
        const words = firstBytes(clean(query), bytes);
        try {
          return hasWord(words) ? await recall(words, tags, limit) : [];
        } catch (error) {
          if (!(error instanceof MemoryRefusal)) throw error;
          refusal = error;
        }
      }
      throw refusal;
    },

    count: async (tags: string[]): Promise<number> => (await list(tags, 1, 0))?.total ?? 0,

    async ids(tags: string[]): Promise<string[]> {
      const ids: string[] = [];
      for (;;) {
        const page = (await list(tags, LIST_PAGE, ids.length))?.items ?? [];
        ids.push(...page.map((item) => String(item.id)));
        if (page.length < LIST_PAGE) return ids;
      }
    },

    async reset(): Promise<void> {
      await call(WRITE_TIMEOUT_MS, (request) => sdk.deleteBank(request));
      await create();
    },
  };
}
