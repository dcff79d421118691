import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PAGE_SIZE } from '@shared/claims/work/work-item';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { paceReading } from '../../extension/messages/pace-reading';
import { deniedClaim } from '../denied-claim';
import { nth, patternOf } from './many-cases';

export interface Clerk {
  id: string;
  token: string;
  caseIds: string[];
}

/** One answered call. `at` is when it was made, in ms since the warm-up ended. */
export interface Timing {
  kind: string;
  at: number;
  ms: number;
}

/** Each clerk does something this often, which is several times a real clerk's pace. */
const EVERY_MS = 4_000;
const WARM_UP_MS = 2_000;
/** As the extension's worker waits, on a desk with a long list. */
const copyWaitMs = () => 60_000 * (0.5 + Math.random());

type Request = [path: string, body?: object];

/** What a clerk does, and how many times in twenty. */
const CALLS: Record<string, [times: number, (caseId: string, n: number) => Request]> = {
  'read a case': [6, (id) => [`/cases/${id}`]],
  timeline: [2, (id) => [`/cases/${id}/timeline`]],
  recall: [3, (_, n) => ['/recall', patternOf(n)]],
  worklist: [3, () => ['/worklist', {}]],
  search: [1, (_, n) => ['/worklist', { show: 'all', search: `patient ${n}` }]],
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

/** What an open Work tab reads. It opens on one's own cases that are due, and every third clerk has chosen all. */
const listsOf = ({ id }: Clerk, n: number): [kind: string, filter: object][] => [
  ['Work tab: patients waiting', { show: 'waiting' }],
  n % 3 === 0 ? ['Work tab: all open', {}] : ['Work tab: mine and due', { show: 'due', owner: id }],
];

/** Calls go out on time whether or not earlier ones are answered, so a slow server cannot hide behind a slower load. */
export async function keepBusy(url: string, clerks: Clerk[], seconds: number) {
  const leave = new AbortController();
  const { signal } = leave;
  setMaxListeners(0, signal);
  const load = { timings: [] as Timing[], events: 0, errors: [] as string[] };
  const failed = (error: Error) => void load.errors.push(`${error.cause ?? error}`);
  const headersOf = ({ token }: Clerk) => ({ authorization: `Bearer ${token}` });
  const running = new Set<Promise<unknown>>();
  let began = Infinity;

  async function timed(clerk: Clerk, kind: string, [path, body]: Request): Promise<string> {
    const started = performance.now();
    const headers = { ...headersOf(clerk), 'idempotency-key': randomUUID() };
    const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
    const answer = await response.text();
    if (!response.ok) throw new Error(`${kind} answered ${response.status}.`);
    const at = started - began - WARM_UP_MS;
    if (at >= 0) load.timings.push({ kind, at, ms: performance.now() - started });
    return answer;
  }
  function start(work: () => Promise<unknown>): void {
    if (signal.aborted) return;
    const call = work().catch(failed);
    running.add(call);
    call.finally(() => running.delete(call));
  }

  /** A PC's event stream, with the Work tab and the offline copy that follow it. */
  async function follow(clerk: Clerk, n: number, { ok, body }: Response) {
    if (!ok || !body) throw new Error('The stream was refused.');
    const shown = new Map<string, string>();
    const readAgain = paceReading((_, caseId) => {
      for (const [kind, filter] of listsOf(clerk, n))
        if (!caseId || shown.get(kind)?.includes(caseId))
          start(async () => shown.set(kind, await timed(clerk, kind, ['/worklist', filter])));
    });
    let isCopying = false;
    function copy() {
      isCopying = false;
      start(() => timed(clerk, "a PC's offline copy", ['/worklist', { limit: MAX_PAGE_SIZE }]));
    }
    const messages = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
    for await (const { data } of messages) {
      const event = data && JSON.parse(data);
      if (event.topic !== 'cases') continue;
      load.events++;
      readAgain(event);
      if (!isCopying) setTimeout(copy, copyWaitMs()).unref();
      isCopying = true;
    }
  }
  for (const [n, clerk] of clerks.entries()) {
    const response = await fetch(`${url}/events`, { headers: headersOf(clerk), signal });
    follow(clerk, n, response).catch((error) => signal.aborted || failed(error));
  }

  began = performance.now();
  for (let n = 0, at = 0; at < WARM_UP_MS + seconds * 1_000; at = (++n * EVERY_MS) / clerks.length) {
    await sleep(Math.max(0, began + at - performance.now()));
    const [clerk, round] = [nth(clerks, n), Math.floor(n / clerks.length)];
    const { kind, call } = nth(TURNS, (n + round) * STRIDE);
    start(() => timed(clerk, kind, call(nth(clerk.caseIds, round), n)));
  }
  leave.abort();
  await Promise.all(running);
  return load;
}
