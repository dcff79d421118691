// The worklist of a desk with 10,000 and 100,000 cases of ten events, all open, and as many past outcomes: through the service's own
// route, beside working the same page out from the events. Also its register,
// ageing and Insights. Then a list page of 2,000 rows is recorded, and an advice of 500 is read and posted.
// npx tsx eval/bench/worklist.ts
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bookApi } from '@shared/api/book';
import type { InputOf } from '@shared/api/endpoints';
import { worklistApi } from '@shared/api/worklist';
import { USUAL_LENGTHS } from '@shared/claims/work/clocks';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '@shared/claims/work/work-item';
import { readAdvice } from '@shared/reading/advice/read-advice';
import { addDays, dayOf } from '@shared/text/dates';
import { Bench } from 'tinybench';
import { loadCases } from '../../backend/desk/cases/find-case';
import { standingColumns } from '../../backend/desk/worklist/track-cases';
import { batchesOf } from '../../backend/platform/database/batches';
import { readTable } from '../../backend/platform/spreadsheets/read-table';
import { createApp } from '../../backend/server/http/app';
import { openService } from '../../backend/server/service/service';
import { newClerk } from '../served';
import { claimNumbered, fill } from './many-cases';

const EVENTS_A_CASE = 10;
const LIST_ROWS = 2_000;
const ADVICE_ROWS = 500;
const SIZES = [10_000, 100_000];

const VIEWS: Record<string, InputOf<'worklist'>> = {
  open: {},
  due: { show: 'due' },
  'one insurer, most rupees first': { payer: 'star_health', order: 'rupees' },
  'search by name': { show: 'all', search: 'patient 4242' },
  'page 100': { offset: 99 * PAGE_SIZE },
  "a PC's offline copy": { limit: MAX_PAGE_SIZE },
};

const REGISTER: Record<string, InputOf<'book'>> = {
  'register: first page': {},
  'register: by patient': { sort: 'patient' },
  'register: search': { search: 'SYN/4242' },
};

const INSIGHTS = {
  'insights: all time': '/insights',
  'insights: 90 days': `/insights?from=${addDays(dayOf(new Date()), -89)}`,
  'insights: the claims behind a number': '/insights/claims?figure=denials',
};

const data = mkdtempSync(join(tmpdir(), 'claimshield-bench-'));
const service = await openService({ data, env: {} });
const { ledger, operator } = service;
const app = createApp(service);
const token = await newClerk(service, 'clerk');

const headers = { authorization: `Bearer ${token}` };

async function open(filter: InputOf<'worklist'>) {
  return worklistApi.worklist.output.parse(
    await answerOf('/worklist', { method: 'POST', body: JSON.stringify(filter) }),
  );
}

async function answerOf(path: string, request: RequestInit) {
  const response = await app.request(path, { ...request, headers });
  assert(response.ok, path);
  return response.json();
}

/** Kind to the baseline: it looks up no notes or proof counts. */
async function fromTheCases(): Promise<string[]> {
  const all = [];
  for (const rows of batchesOf(await ledger.db.selectFrom('cases').select('id').execute()))
    for (const { id, life } of await loadCases(
      ledger.db,
      operator.desk,
      rows.map((row) => row.id),
    ))
      all.push({ id, due: standingColumns(life, USUAL_LENGTHS).due_ms ?? Infinity });
  return all
    .sort((a, b) => a.due - b.due || (a.id < b.id ? -1 : 1))
    .slice(0, PAGE_SIZE)
    .map(({ id }) => id);
}

const medians: Record<string, Record<string, number>> = {};
try {
  for (const [step, size] of SIZES.entries()) {
    const held = SIZES[step - 1] ?? 0;
    await ledger.write(operator, (change) => fill(change, held, size, EVENTS_A_CASE));
    const { items, total } = await open({});
    assert.equal(total, size);

    const bench = new Bench({ time: 1000, iterations: 1, warmup: false });
    for (const [name, filter] of Object.entries(VIEWS)) bench.add(name, () => open(filter), { async: true });
    for (const [name, filter] of Object.entries(REGISTER))
      bench.add(name, () => answerOf('/book', { method: 'POST', body: JSON.stringify(filter) }), { async: true });
    bench.add('ageing', () => answerOf('/owed', {}), { async: true });
    for (const [name, path] of Object.entries(INSIGHTS)) bench.add(name, () => answerOf(path, {}), { async: true });
    const expected = items.map(({ caseId }) => caseId);
    bench.add('baseline: open, from the cases', async () => assert.deepEqual(await fromTheCases(), expected));
    for (const { name, result } of await bench.run()) {
      assert(result.state === 'completed', name);
      medians[name] = { ...medians[name], [`${size} cases`]: Number(result.latency.p50.toFixed(1)) };
    }
  }
  const claims = Array.from({ length: LIST_ROWS }, (_, n) => ({
    ...claimNumbered(n, dayOf(new Date())),
    status: 'approved',
    approvedPaise: null,
    stage: 'payment',
  }));
  const started = performance.now();
  const answer = await app.request('/list-changes/record', {
    method: 'POST',
    headers,
    body: JSON.stringify({ claims }),
  });
  console.log(`${LIST_ROWS} list rows recorded in ${Math.round(performance.now() - started)} ms:`, await answer.json());

  const paid = Array.from(
    { length: ADVICE_ROWS },
    (_, n) => `SYN/${LIST_ROWS + n * 7},Patient ${LIST_ROWS + n * 7},1000,9000,N2611000${n % 2}`,
  );
  const file = Buffer.from(['Claim No,Patient,TDS,Net paid,UTR', ...paid].join('\n'));
  const dropped = performance.now();
  const advice = readAdvice(await readTable('advice.csv', file), dayOf(new Date()));
  const body = JSON.stringify({ rows: advice?.claims.map((claim) => ({ claim })) });
  const postings = bookApi.postAdvice.output.parse(await answerOf('/advice/post', { method: 'POST', body }));
  assert.equal(postings.filter(({ posting }) => posting === 'fresh').length, ADVICE_ROWS);
  console.log(`An advice of ${ADVICE_ROWS} rows read and posted in ${Math.round(performance.now() - dropped)} ms`);
} finally {
  await service.close();
  rmSync(data, { recursive: true, force: true });
}
console.log('Median ms from the request to the parsed answer');
console.table(medians);
