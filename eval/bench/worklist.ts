// The worklist of a desk with 10,000 and 100,000 cases, all open, and as many past outcomes: through the service's own
// route, beside working the same page out from the cases themselves.
// npx tsx eval/bench/worklist.ts
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { InputOf } from '@shared/api/endpoints';
import { worklistApi } from '@shared/api/worklist';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '@shared/claims/work/work-item';
import { Bench } from 'tinybench';
import { casesOf } from '../../backend/desk/cases/find-case';
import { createApp } from '../../backend/server/http/app';
import { openService } from '../../backend/server/service/service';
import { newClerk } from '../served';
import { fill, standingOfRow } from './many-cases';

const SIZES = [10_000, 100_000];

const VIEWS: Record<string, InputOf<'worklist'>> = {
  open: {},
  due: { show: 'due' },
  'one insurer, most rupees first': { payer: 'star_health', order: 'rupees' },
  'search by name': { show: 'all', search: 'patient 4242' },
  'page 100': { offset: 99 * PAGE_SIZE },
  "a PC's offline copy": { limit: MAX_PAGE_SIZE },
};

const data = mkdtempSync(join(tmpdir(), 'claimshield-bench-'));
const service = await openService({ data, env: {} });
const { ledger, operator } = service;
const app = createApp(service);
const token = await newClerk(service, 'clerk');

async function open(filter: InputOf<'worklist'>) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await app.request('/worklist', { method: 'POST', headers, body: JSON.stringify(filter) });
  return worklistApi.worklist.output.parse(await response.json());
}

/** Kind to the baseline: it looks up no letters, notes or past outcomes. */
async function fromTheCases(): Promise<string[]> {
  const rows = await casesOf(ledger.db, operator.desk).execute();
  return rows
    .map((row) => ({ id: row.id, due: standingOfRow(row).due_ms ?? Infinity }))
    .sort((a, b) => a.due - b.due || (a.id < b.id ? -1 : 1))
    .slice(0, PAGE_SIZE)
    .map(({ id }) => id);
}

const medians: Record<string, Record<string, number>> = {};
try {
  for (const [step, size] of SIZES.entries()) {
    const held = SIZES[step - 1] ?? 0;
    await ledger.write(operator, (change) => fill(change, held, size));
    const { items, total } = await open({});
    assert.equal(total, size);

    const bench = new Bench({ time: 1000, iterations: 3, warmup: false });
    for (const [name, filter] of Object.entries(VIEWS)) bench.add(name, () => open(filter), { async: true });
    const expected = items.map(({ caseId }) => caseId);
    bench.add('baseline: open, from the cases', async () => assert.deepEqual(await fromTheCases(), expected));
    for (const { name, result } of await bench.run()) {
      assert(result.state === 'completed', name);
      medians[name] = { ...medians[name], [`${size} cases`]: Number(result.latency.p50.toFixed(1)) };
    }
  }
} finally {
  await service.close();
  rmSync(data, { recursive: true, force: true });
}
console.log('Median ms from the request to the parsed answer');
console.table(medians);
