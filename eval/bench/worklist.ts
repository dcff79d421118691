// The worklist of a desk with 10,000 and 100,000 cases, all open, and as many past outcomes: through the service's own
// route, beside working the same page out from the cases themselves.
// npx tsx eval/bench/worklist.ts
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { InputOf } from '@shared/api/endpoints';
import { MAX_PAGE_SIZE, PAGE_SIZE, worklistApi } from '@shared/api/worklist';
import { idsOf } from '@shared/claims/catalogue';
import type { Claim } from '@shared/claims/claim';
import { addDays } from '@shared/claims/dates';
import { DIAGNOSIS_GROUPS } from '@shared/claims/diagnoses';
import { PAYERS } from '@shared/claims/payers';
import { REASONS } from '@shared/claims/reasons';
import { USUAL_LENGTHS } from '@shared/worklist/clocks';
import { Bench } from 'tinybench';
import { casesOf, toCase } from '../../backend/cases/find-case';
import type { CaseTables } from '../../backend/cases/tables';
import { batchesOf } from '../../backend/database/batches';
import type { Change } from '../../backend/database/change';
import { toJson } from '../../backend/database/json';
import { toRow } from '../../backend/history/outcome-rows';
import { createApp } from '../../backend/http/app';
import { addPerson } from '../../backend/people/people';
import { startSession } from '../../backend/people/sessions';
import { openService } from '../../backend/service';
import { standingColumns } from '../../backend/worklist/track-case';
import { placed } from '../../backend/worklist/work-rows';

const SIZES = [10_000, 100_000];

const VIEWS: Record<string, InputOf<'worklist'>> = {
  open: {},
  due: { show: 'due' },
  'one insurer, most rupees first': { payer: 'star_health', order: 'rupees' },
  'search by name': { show: 'all', search: 'patient 4242' },
  'page 100': { offset: 99 * PAGE_SIZE },
  "a PC's offline copy": { limit: MAX_PAGE_SIZE },
};

const nth = <Item>(items: Item[], n: number) => items[n % items.length] as Item;
const patternOf = (n: number) => ({
  payer: nth(idsOf(PAYERS), n),
  reason: nth(idsOf(REASONS), n >> 2),
  diagnosisGroup: nth(idsOf(DIAGNOSIS_GROUPS), n >> 5),
});

function caseRow(n: number, { actor, at, today }: Change): CaseTables['cases'] {
  const { reason, ...pattern } = patternOf(n);
  const reading: Claim = {
    ...{ ...pattern, claimNumber: `SYN/${n}`, tpa: null, reasons: [reason], claimType: 'cashless', deductions: [] },
    ...{ admittedOn: null, dischargedOn: null, replyBy: null, clause: null, patientName: null, policyNumber: null },
    status: nth(['denied', 'query', 'partly_paid', 'pending'], n % 7),
    claimedPaise: 2_000_000 + (n % 997) * 10_000,
    approvedPaise: 1_000_000,
    decidedOn: addDays(today, -(n % 61)),
    denialText: 'The need for hospitalisation is not established by the documents submitted. '.repeat(3),
  };
  return {
    ...{ id: randomUUID(), desk: actor.desk, payer: pattern.payer, claim_key: `SYN/${n}` },
    ...{ patient_name: `Patient ${n}`, policy_number: `P/${n}`, reading: toJson(reading), corrections: toJson({}) },
    ...{ seen_at: at, noted_at: null, earlier_denial: null, opened_at: at, updated_at: at },
  };
}

const standingOfRow = (row: CaseTables['cases']) =>
  standingColumns({ ...toCase(row), sent: null, decision: null }, USUAL_LENGTHS);

/** Writes in bulk the rows that opening each case would. */
async function fill(change: Change, numbers: number[]): Promise<void> {
  const { db, at, today, actor } = change;
  for (const batch of batchesOf(numbers)) {
    const cases = batch.map((n) => caseRow(n, change));
    const work = cases.map((row) =>
      placed({
        ...{ case_id: row.id, desk: row.desk, payer: row.payer, reason: toCase(row).claim.reasons[0] ?? null },
        ...{ ...standingOfRow(row), closed: 0, owner_id: null, remind_ms: null, changed_at: at },
      }),
    );
    const outcomes = batch.map((n) =>
      toRow({
        ...{ ...patternOf(n), claimNumber: `OLD/${n}`, desk: actor.desk, decidedOn: addDays(today, -(n % 700)) },
        ...{
          claimType: null,
          claimedPaise: null,
          recoveredPaise: null,
          documents: [],
          argument: null,
          denialText: null,
        },
        result: nth(['overturned', 'partial', 'rejected'], n),
      }),
    );
    await db.insertInto('cases').values(cases).execute();
    await db.insertInto('work').values(work).execute();
    await db.insertInto('outcomes').values(outcomes).execute();
  }
}

const data = mkdtempSync(join(tmpdir(), 'claimshield-bench-'));
const service = await openService({ data, env: {} });
const { ledger, operator } = service;
const app = createApp(service);
const { token } = await ledger.write(operator, async (change) => {
  const clerk = await addPerson(
    change,
    { username: 'clerk', name: 'Clerk', desk: operator.desk, roles: ['clerk'] },
    '',
  );
  return startSession(change, clerk.id);
});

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
    await ledger.write(operator, (change) =>
      fill(
        change,
        Array.from({ length: size - held }, (_, n) => held + n),
      ),
    );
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
