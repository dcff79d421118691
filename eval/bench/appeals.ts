// Recall, draft and verdict from a ledger of 100,000 outcomes, and what asking Hindsight adds to a bare recall.
// npx tsx eval/bench/appeals.ts [--no-hindsight]

import assert from 'node:assert/strict';
import { composeDraft } from '@shared/appeals/compose-draft';
import { review } from '@shared/appeals/judge-letter';
import { outcomeOfLine } from '@shared/history/history-line';
import { judgeDraft } from '../../backend/desk/letters/judge-draft';
import { lessonsForClaim } from '../../backend/memory/history/recall-lessons';
import { recordOutcomes } from '../../backend/memory/history/record-outcomes';
import { likenessOf, similarWins } from '../../backend/memory/history/similar-wins';
import { toOutcome } from '../../backend/memory/records/outcome-rows';
import { recall } from '../../backend/memory/records/recall';
import type { DeskData } from '../../backend/memory/stores';
import type {} from '../../backend/platform/folder/data-folder';
import { readLetterCases, requestOf } from '../letters/letter-cases';
import { corpusFolders, loadSet } from '../review/labelled-set';
import { withDeskOf } from '../review/systems';
import { withHindsight } from '../with-hindsight';

const OUTCOMES = 100_000;
const ROUNDS = 10;
const HINDSIGHT_QUESTIONS = 40;

const sets = await Promise.all((await corpusFolders()).map(loadSet));
const history = sets.flatMap((set) => set.history);
const past = history.flatMap((line) => (line.type === 'outcome' ? outcomeOfLine(line, 'main') : []));

/** Takes turns, so that a change in load falls on every step alike. CPU time shows through a busy machine. */
async function time<Case>(cases: Case[], steps: Record<string, (given: Case) => Promise<unknown>>) {
  const times = new Map(Object.keys(steps).map((name) => [name, { wall: [] as number[], cpu: [] as number[] }]));
  for (const given of cases)
    for (const [name, step] of Object.entries(steps)) {
      const [start, used] = [performance.now(), process.cpuUsage()];
      await step(given);
      const { user, system } = process.cpuUsage(used);
      times.get(name)?.wall.push(performance.now() - start);
      times.get(name)?.cpu.push((user + system) / 1000);
    }
  const at = (values: number[], share: number) =>
    Number(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]?.toFixed(1));
  return Object.fromEntries(
    [...times].map(([name, { wall, cpu }]) => [
      name,
      { p50: at(wall, 0.5), p95: at(wall, 0.95), 'CPU p95': at(cpu, 0.95) },
    ]),
  );
}

async function fromLargeLedger(desk: DeskData) {
  const { ledger, operator } = desk;
  // Each has words of its own, as in a real ledger, so that no reading of one win serves for another.
  const outcomes = Array.from({ length: Math.ceil(OUTCOMES / past.length) }, (_, copy) =>
    past.map((outcome, index) => ({
      ...outcome,
      claimNumber: `B-${copy}-${index}`,
      argument: `${outcome.argument} Our reference is ${copy}.`,
    })),
  ).flat();
  await ledger.write(operator, (change) => recordOutcomes(change, outcomes.slice(0, OUTCOMES)));

  const { cases } = await readLetterCases('eval/cases/letters/set-2');
  const requests = cases.map((given) => ({ ...given, ...requestOf(given) }));
  async function draftAndJudge(request: (typeof requests)[number]) {
    const record = await recall(ledger, 'main', request, request.on);
    const { lessons } = await lessonsForClaim(desk, 'main', request.claim, request.on);
    const { text } = await composeDraft({ ...request, ...record, lessons }, null);
    return review({ ...request, ...record, draft: text, likeness: null });
  }
  const firstTime = await time(requests, { 'recall, draft and verdict: first sight of a pattern': draftAndJudge });
  const later = await time(Array.from({ length: ROUNDS }, () => requests).flat(), {
    'recall, draft and verdict': draftAndJudge,
    'lessons alone': ({ claim, on }) => lessonsForClaim(desk, 'main', claim, on),
    'recall alone': (request) => recall(ledger, 'main', request, request.on),
  });
  const baseline = await time(requests, {
    "baseline: read all of the payer's outcomes": async ({ payer }) =>
      (await ledger.db.selectFrom('outcomes').selectAll().where('payer', '=', payer).execute()).map((row) =>
        toOutcome(row, false),
      ),
  });
  console.log(`Milliseconds, from a ledger of ${OUTCOMES.toLocaleString('en-US')} outcomes`);
  console.table({ ...later, ...firstTime, ...baseline });
}

async function besideBareRecall(desk: DeskData, bank: string) {
  const { HINDSIGHT_URL, HINDSIGHT_API_KEY } = process.env;
  async function bare(query: string) {
    const response = await fetch(`${HINDSIGHT_URL}/v1/default/banks/${bank}/memories/recall`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${HINDSIGHT_API_KEY}` },
      body: JSON.stringify({ query }),
    });
    assert(response.ok);
    await response.json();
  }
  const drafts = sets.flatMap((set) => set.drafts.map(({ line }) => line)).slice(-HINDSIGHT_QUESTIONS);
  const steps = {
    'bare recall of the denial': ({ denialText }) => bare(denialText),
    'similar wins': async (line) => assert.equal((await similarWins(desk, 'main', line)).memory, 'hindsight'),
    'bare recall of the draft': ({ draft }) => bare(draft),
    likeness: async (line) => assert(await likenessOf(desk, 'main', line)),
    'whole verdict': async (line) => assert.equal((await judgeDraft(desk, 'main', line)).memory, 'hindsight'),
  } satisfies Parameters<typeof time<(typeof drafts)[number]>>[1];
  const times = await time(drafts, steps);
  let bareMedian = 1;
  const rows = Object.entries(times).map(([name, { p50, p95 }]) => {
    if (name.startsWith('bare')) bareMedian = p50;
    return [name, { p50, p95, 'p50 ÷ bare': Number((p50 / bareMedian).toFixed(2)) }];
  });
  console.log(`Milliseconds, asking a bank of ${past.length} outcomes`);
  console.table(Object.fromEntries(rows));
}

await withDeskOf({ history: history.filter(({ type }) => type === 'bulletin') }, false, fromLargeLedger);
if (!process.argv.includes('--no-hindsight'))
  await withHindsight(async () => {
    if (process.env.HINDSIGHT_URL) await withDeskOf({ history }, true, besideBareRecall);
  });
