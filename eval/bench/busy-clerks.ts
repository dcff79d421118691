import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PAGE_SIZE } from '@shared/claims/work/work-item';
import { deniedClaim } from '../denied-claim';
import { nth, patternOf } from './many-cases';

export interface Clerk {
  token: string;
  caseIds: string[];
}

/** Each clerk does something this often, which is several times a real clerk's pace. */
const EVERY_MS = 4_000;
const WARM_UP_MS = 2_000;

type Call = (caseId: string, n: number) => [path: string, body?: object];

/** What a clerk does, and how many times in twenty. */
const CALLS: Record<string, [times: number, Call]> = {
  'read a case': [5, (id) => [`/cases/${id}`]],
  timeline: [2, (id) => [`/cases/${id}/timeline`]],
  recall: [3, (_, n) => ['/recall', patternOf(n)]],
  worklist: [3, () => ['/worklist', {}]],
  search: [1, (_, n) => ['/worklist', { show: 'all', search: `patient ${n}` }]],
  "a PC's offline copy": [1, () => ['/worklist', { limit: MAX_PAGE_SIZE }]],
  'check for new rules': [1, () => ['/rules/bundle?have=1']],
  'open a new case': [2, () => ['/cases', { read: deniedClaim(`NEW/${randomUUID().slice(-12)}`), enclosures: [] }]],
  'add a note': [
    2,
    (id) => [`/cases/${id}/work`, { editId: randomUUID(), edit: { type: 'note', text: 'Rang them.' } }],
  ],
};
const TURNS = Object.entries(CALLS).flatMap(([kind, [times, call]]) =>
  Array.from({ length: times }, () => ({ kind, call })),
);
/** Shares no factor with the number of turns, so the kinds come mixed, and in their stated shares. */
const STRIDE = 7;

function summary(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (part: number) => Number(sorted[Math.ceil(sorted.length * part) - 1]?.toFixed(1));
  return { calls: times.length, p50: at(0.5), p95: at(0.95), p99: at(0.99) };
}

/** Calls go out on time whether or not earlier ones are answered, so a slow server cannot hide behind a slower load. */
export async function keepBusy(url: string, clerks: Clerk[], seconds: number) {
  const leave = new AbortController();
  setMaxListeners(0, leave.signal);
  const tally = { errors: 0, events: 0 };
  const causes = new Set<string>();
  const failed = (error: Error) => {
    tally.errors++;
    causes.add(`${error.cause ?? error}`);
  };
  const times = new Map(Object.keys(CALLS).map((kind) => [kind, [] as number[]]));
  const headersOf = ({ token }: Clerk) => ({ authorization: `Bearer ${token}` });

  async function listen({ ok, body }: Response) {
    if (!ok || !body) throw new Error('The stream was refused.');
    for await (const text of body.pipeThrough(new TextDecoderStream()))
      tally.events += text.split('"topic"').length - 1;
  }
  const streams: Promise<unknown>[] = [];
  for (const clerk of clerks) {
    const response = await fetch(`${url}/events`, { headers: headersOf(clerk), signal: leave.signal });
    streams.push(listen(response).catch((error) => leave.signal.aborted || failed(error)));
  }

  async function act(n: number, counts: boolean) {
    const clerk = nth(clerks, n);
    const round = Math.floor(n / clerks.length);
    const { kind, call } = nth(TURNS, (n + round) * STRIDE);
    const [path, body] = call(nth(clerk.caseIds, round), n);
    const started = performance.now();
    const headers = { ...headersOf(clerk), 'idempotency-key': randomUUID() };
    const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${kind} answered ${response.status}.`);
    if (counts) times.get(kind)?.push(performance.now() - started);
  }
  const calls: Promise<unknown>[] = [];
  const began = performance.now();
  for (let n = 0, at = 0; at < WARM_UP_MS + seconds * 1_000; at = (++n * EVERY_MS) / clerks.length) {
    await sleep(Math.max(0, began + at - performance.now()));
    calls.push(act(n, at >= WARM_UP_MS).catch(failed));
  }
  await Promise.all(calls);
  leave.abort();
  await Promise.all(streams);
  const byKind = Object.fromEntries([...times].map(([kind, taken]) => [kind, summary(taken)]));
  return { ...summary([...times.values()].flat()), ...tally, byKind, causes, made: calls.length };
}
