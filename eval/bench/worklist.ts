// The worklist, the register, the ageing and Insights of a desk with 100,000 cases of ten events, all open, and as many
// past outcomes, through the service's own routes. Then a list of 2,000 rows is recorded, and advices of 500 are posted.
// npx tsx eval/bench/worklist.ts [FOLDER]    The desk takes minutes to build, so a FOLDER keeps it for the next run.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bookApi } from '@shared/api/book';
import type { InputOf } from '@shared/api/endpoints';
import { bookFilter } from '@shared/claims/book/book-line';
import { USUAL_LENGTHS } from '@shared/claims/work/clocks';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '@shared/claims/work/work-item';
import { readAdvice } from '@shared/reading/advice/read-advice';
import { addDays, dayOf } from '@shared/text/dates';
import { loadCases } from '../../backend/desk/cases/find-case';
import { standingColumns } from '../../backend/desk/worklist/track-cases';
import { batchesOf } from '../../backend/platform/database/batches';
import { addPerson } from '../../backend/platform/people/people';
import { startSession } from '../../backend/platform/people/sessions';
import { readTable } from '../../backend/platform/spreadsheets/read-table';
import { createApp } from '../../backend/server/http/app';
import { openService } from '../../backend/server/service/service';
import { claimNumbered, fill } from './many-cases';

const [CASES, EVENTS_A_CASE, LIST_ROWS, ADVICE_ROWS] = [100_000, 10, 2_000, 500];
const GOAL_MS = { page: 100, sums: 300, advice: 2_000 };
const RUNS = 5;
/** The service keeps a long list's totals for less than this. Its clock moves on so far, so that each run counts afresh. */
const BETWEEN_RUNS_MS = 5_000;

const VIEWS: Record<string, InputOf<'worklist'>> = {
  open: {},
  due: { show: 'due' },
  'one insurer': { payer: 'star_health' },
  'search by name': { show: 'all', search: 'patient 4242' },
  'page 100': { offset: 99 * PAGE_SIZE },
};
const SEARCHES = {
  'a number': 'SYN/4242',
  '1,111 names': 'patient 42',
  '11,111 names': 'patient 4',
  'every name': 'patient',
};
const SUMS = {
  ageing: '/owed',
  'insights: all time': '/insights',
  'insights: 90 days': `/insights?from=${addDays(dayOf(new Date()), -89)}`,
  'insights: the claims behind a number': '/insights/claims?figure=denials',
};

const data = mkdtempSync(join(tmpdir(), 'claimshield-bench-'));
const kept = process.argv[2] ?? data;
if (kept === data || !existsSync(kept)) {
  const { ledger, operator, close } = await openService({ data: kept, env: {} });
  await ledger.write(operator, (change) => fill(change, 0, CASES, EVENTS_A_CASE));
  await close();
}
if (kept !== data) cpSync(kept, data, { recursive: true });
let aheadMs = 0;
const service = await openService({ data, env: {}, now: () => new Date(Date.now() + aheadMs) });
const { ledger, operator } = service;
const app = createApp(service);
const { token } = await ledger.write(operator, async (change) => {
  const head = await addPerson(
    change,
    { username: 'head', name: 'Head', desk: operator.desk, roles: ['supervisor'] },
    '',
  );
  return startSession(change, head.id);
});
const headers = { authorization: `Bearer ${token}` };

async function call(path: string, input?: object) {
  const response = await app.request(path, { headers, ...(input && { method: 'POST', body: JSON.stringify(input) }) });
  assert(response.ok, path);
  return response.json();
}

const results: Record<string, object> = {};
async function measure(name: string, goal: number | '', work: (run: number) => Promise<unknown>, runs = RUNS) {
  const [clock, processor]: [number[], number[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    aheadMs += BETWEEN_RUNS_MS;
    const [started, used] = [performance.now(), process.cpuUsage()];
    await work(run);
    const { user, system } = process.cpuUsage(used);
    clock.push(performance.now() - started);
    processor.push((user + system) / 1000);
  }
  const median = (all: number[]) => Math.round(all.sort((a, b) => a - b)[runs >> 1] ?? 0);
  results[name] = { ms: median(clock), 'processor ms': median(processor), goal };
}

/** What any page or sum would cost with no table of work. It is kind: it looks up no notes or proof counts. */
async function fromTheEvents() {
  const all: { id: string; due: number }[] = [];
  const stored = await ledger.db.selectFrom('cases').select('id').execute();
  for (const ids of batchesOf(stored.map(({ id }) => id)))
    for (const { id, life } of await loadCases(ledger.db, operator.desk, ids))
      all.push({ id, due: standingColumns(life, USUAL_LENGTHS).due_ms ?? Infinity });
  const first = all.sort((a, b) => a.due - b.due || (a.id < b.id ? -1 : 1)).slice(0, PAGE_SIZE);
  const { items } = await call('/worklist', {});
  assert.deepEqual(
    first.map(({ id }) => id),
    items.map(({ caseId }: { caseId: string }) => caseId),
  );
}

/** Each run pays other claims, from all over the ledger. */
async function rowsOfAdvice(run: number) {
  const numbers = Array.from({ length: ADVICE_ROWS }, (_, n) => LIST_ROWS + n * 189 + run * 7);
  const paid = numbers.map((n) => `SYN/${n},Patient ${n},1000,9000,N2611000${run}`);
  const file = Buffer.from(['Claim No,Patient,TDS,Net paid,UTR', ...paid].join('\n'));
  return readAdvice(await readTable('advice.csv', file), dayOf(new Date()))?.claims.map((claim) => ({ claim })) ?? [];
}

async function post(rows: object[]) {
  const postings = bookApi.postAdvice.output.parse(await call('/advice/post', { rows }));
  assert.equal(postings.filter(({ posting }) => posting === 'fresh').length, rows.length);
}

try {
  assert.equal((await call('/worklist', {})).total, CASES);
  for (const [name, filter] of Object.entries(VIEWS))
    await measure(`work: ${name}`, GOAL_MS.page, () => call('/worklist', filter));
  await measure("work: a PC's offline copy", '', () => call('/worklist', { limit: MAX_PAGE_SIZE }));
  for (const sort of bookFilter.shape.sort
    .unwrap()
    .options.flatMap((one) => ('options' in one ? one.options : one.value)))
    await measure(`register: by ${sort}`, GOAL_MS.page, (run) => call('/book', { sort, descending: run % 2 === 0 }));
  for (const [name, search] of Object.entries(SEARCHES))
    await measure(`register: search that finds ${name}`, GOAL_MS.page, () => call('/book', { search }));
  for (const [name, path] of Object.entries(SUMS)) await measure(name, GOAL_MS.sums, () => call(path));
  await measure('baseline: one page, from the events', '', fromTheEvents, 1);

  await measure('advice: 500 rows read and posted', GOAL_MS.advice, async (run) => post(await rowsOfAdvice(run)), 3);
  const oneByOne = async () => {
    for (const row of await rowsOfAdvice(RUNS)) await post([row]);
  };
  await measure('baseline: 500 rows, posted one by one', '', oneByOne, 1);
  const paid = { status: 'approved', approvedPaise: null, stage: 'payment' };
  const claims = Array.from({ length: LIST_ROWS }, (_, n) => ({ ...claimNumbered(n, dayOf(new Date())), ...paid }));
  await measure('list: 2,000 rows recorded', '', () => call('/list-changes/record', { claims }), 1);
} finally {
  await service.close();
  rmSync(data, { recursive: true, force: true });
}
console.log('Medians, from the request to the parsed answer');
console.table(results);
