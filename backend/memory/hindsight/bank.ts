import { redact } from '@shared/privacy/redact';
import type { Day } from '@shared/text/dates';
import { sdk } from '@vectorize-io/hindsight-client';
import * as z from 'zod';
import { type Address, callerFor } from './caller';
import { MemoryRefusal, MemoryUnavailable } from './status';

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
  /** A match also carries at least one of these. */
  anyOf?: string[];
  /** Leaves out what carries every one of these. */
  except?: string[];
  limit?: number;
}

export interface Reflection {
  question: string;
  tags: string[];
  /** Rules that the answer must keep to, by name. The bank keeps them for later questions. */
  directives: Record<string, string>;
}

export interface Match {
  id: string;
  /** The cosine between the query and the item's text. */
  score: number;
}

/** Hindsight splits a text past 3,000 characters, and a cosine is then that of one piece. */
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
const REFLECT_TIMEOUT_MS = 90_000;
const REFLECT_TOKENS = 600;

const Listed = z.array(z.object({ id: z.string(), tags: z.array(z.string()) }));

/** The ledger keeps the member numbers that a letter needs. They go no further. */
const clean = (text: string) => redact(text.replaceAll('\0', ' ').trim(), { labelled: true });
export const hasWords = (text: string | null): text is string => text !== null && /[\p{L}\p{N}]/u.test(text);
/** Bytes are decoded afresh so that a character cut in half cannot reach the server. */
const firstBytes = (text: string, bytes: number) => Buffer.from(text).subarray(0, bytes).toString();

function strictly(tags: string[]) {
  if (tags.length === 0) throw new Error('Hindsight reads an empty list of tags as "everything".');
  return { tags, tags_match: 'all_strict' as const };
}

export type Bank = ReturnType<typeof openBank>;

/** One bank on one Hindsight server. Calls throw `MemoryUnavailable` or `MemoryRefusal`, never what was sent. */
export function openBank(address: Address, name: string, closing: AbortSignal) {
  if (name.includes('_'))
    throw new Error(`Older Hindsight servers confuse banks whose names hold an underscore: ${name}`);
  const { call, where } = callerFor(address, name, closing);

  const noBank = () => new MemoryUnavailable(`Hindsight at ${where} has no bank ${name}.`);

  const page = (tags: string[], limit: number, offset: number) =>
    call(WRITE_TIMEOUT_MS, (request) => sdk.listDocuments({ ...request, query: { ...strictly(tags), limit, offset } }));

  async function recall({ query, tags, anyOf, except, limit = DEFAULT_LIMIT }: Search): Promise<Match[]> {
    const all = (tags: string[]) => ({ tags: strictly(tags).tags, match: 'all_strict' as const });
    const more = [
      ...(anyOf ? [{ tags: anyOf, match: 'any_strict' as const }] : []),
      ...(except ? [{ not: all(except) }] : []),
    ];
    const body = {
      query,
      ...(more.length > 0 ? { tag_groups: [all(tags), ...more] } : strictly(tags)),
      types: ['world', 'experience'],
      budget: limit <= CANDIDATES.low ? 'low' : limit <= CANDIDATES.mid ? 'mid' : 'high',
      max_tokens: RECALL_TOKENS,
      min_scores: { semantic: -1 },
      include: { entities: null },
    } satisfies Parameters<typeof sdk.recallMemories>[0]['body'];
    const reply = await call(ASK_TIMEOUT_MS, (request) => sdk.recallMemories({ ...request, body }));
    if (!reply) throw noBank();
    const best = new Map<string, number>();
    // Hindsight's own order is by rank, and a hit found by keyword alone has no cosine.
    for (const { document_id: id, scores } of reply.results ?? [])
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
    create,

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
          throw noBank();
      }
    },

    async forget(ids: string[]): Promise<void> {
      for (const id of ids)
        await call(WRITE_TIMEOUT_MS, (request) =>
          sdk.deleteDocument({ ...request, path: { ...request.path, document_id: id } }),
        );
    },

    async search(search: Search): Promise<Match[]> {
      let refusal: unknown;
      for (const words of new Set(QUERY_BYTES.map((bytes) => firstBytes(clean(search.query), bytes)))) {
        try {
          return hasWords(words) ? await recall({ ...search, query: words }) : [];
        } catch (error) {
          if (!(error instanceof MemoryRefusal)) throw error;
          refusal = error;
        }
      }
      throw refusal;
    },

    count: async (tags: string[]): Promise<number> => (await page(tags, 1, 0))?.total ?? 0,

    async list(tags: string[]): Promise<Pick<MemoryItem, 'id' | 'tags'>[]> {
      const found = [];
      for (;;) {
        const items = Listed.parse((await page(tags, LIST_PAGE, found.length))?.items ?? []);
        found.push(...items);
        if (items.length < LIST_PAGE) return found;
      }
    },

    /** Has the server's language model answer from what the bank holds. */
    async reflect({ question, tags, directives }: Reflection): Promise<string> {
      const kept = (await call(ASK_TIMEOUT_MS, (request) => sdk.listDirectives(request)))?.items ?? [];
      for (const [name, content] of Object.entries(directives))
        if (!kept.some((directive) => directive.name === name))
          await call(ASK_TIMEOUT_MS, (request) => sdk.createDirective({ ...request, body: { name, content } }));
      const body = { query: clean(question), ...strictly(tags), budget: 'low' as const, max_tokens: REFLECT_TOKENS };
      return (await call(REFLECT_TIMEOUT_MS, (request) => sdk.reflect({ ...request, body })))?.text ?? '';
    },

    /** Deletes the bank itself. */
    async drop(): Promise<void> {
      await call(WRITE_TIMEOUT_MS, (request) => sdk.deleteBank(request));
    },

    /** Empties the bank. */
    async reset(): Promise<void> {
      await call(WRITE_TIMEOUT_MS, (request) => sdk.deleteBank(request));
      await create();
    },
  };
}
