// What one claim's triage costs as the ledger grows, beside a scan of the same ledger for the same links.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assess } from '@shared/triage/assess';
import { fileClaim } from '@shared/triage/file-claim';
import type { FiledClaim } from '@shared/triage/marks/filed-claim';
import { Ledger } from '../../backend/platform/database/ledger';
import { fromJson } from '../../backend/platform/database/tables/json';
import { markHash } from '../../backend/platform/folder/keys';
import { verdictOf } from '../../backend/triage/claim-rows';
import { keepClaims } from '../../backend/triage/keep-claims';
import { assessOn } from '../../backend/triage/score-claims';
import { generateClaims } from '../triage/generate-claims';

const SIZES = [10_000, 100_000];
const BUSY = { provider: 'Busy General Hospital', oneIn: 10 };
const SCORED = 500;
const SCANNED = 1;
const TODAY = '2026-12-01';
const ACTOR = { id: 'bench', name: 'Benchmark', desk: 'bench' };
const hash = markHash({ secret: 'bench' }, ACTOR.desk);

const lines = generateClaims(1, Math.max(...SIZES)).map((line, at) =>
  at % BUSY.oneIn === 0 ? { ...line, provider: BUSY.provider } : line,
);
/** New claims, every one at the busy provider. */
const arrivals = generateClaims(1, SCORED)
  .slice(0, SCORED)
  .map((line) => ({ ...line, claimNumber: `NEW-${line.claimNumber}`, provider: BUSY.provider }));

async function fill(ledger: Ledger, from: number, to: number) {
  const some = lines.slice(from, to);
  await ledger.write(ACTOR, async (change) => {
    await keepClaims(
      change,
      some.map((line) => fileClaim(line, hash)),
    );
    const undecided = change.db.updateTable('triage_claims').where('closed_on', 'is', null);
    await undecided.where('id', 'like', '%00').set({ decision: 'fraud', closed_on: TODAY }).execute();
    await undecided.set({ decision: 'approved', closed_on: TODAY }).execute();
  });
}

/** The same scorer with no index: it reads the desk's claims and filters them. */
async function byScan({ db }: Ledger, claim: FiledClaim) {
  const rows = await db.selectFrom('triage_claims').selectAll().orderBy('intimated_on', 'desc').execute();
  const past = rows.map((row) => ({ ...fromJson(row.claim), verdict: verdictOf(row) }));
  return assess(claim, {
    sharing: async (mark, limit) => past.filter(({ marks }) => Object.values(marks).includes(mark)).slice(0, limit),
    latest: async () => past.slice(0, SCORED),
    alike: async () => [],
  });
}

async function measure(name: string, count: number, score: (claim: FiledClaim) => Promise<unknown>) {
  const times: number[] = [];
  const started = process.cpuUsage();
  for (const line of arrivals.slice(0, count)) {
    const start = performance.now();
    await score(fileClaim(line, hash));
    times.push(performance.now() - start);
  }
  const { user, system } = process.cpuUsage(started);
  times.sort((a, b) => a - b);
  const ms = (value = 0) => `${value.toFixed(2)} ms`;
  const at = (share: number) => ms(times[Math.floor(count * share)]);
  const mean = ms(times.reduce((sum, time) => sum + time) / count);
  console.log(
    `${name}: mean ${mean}, median ${at(0.5)}, p95 ${at(0.95)}, CPU ${ms((user + system) / 1000 / count)} a claim`,
  );
}

const folder = await mkdtemp(join(tmpdir(), 'claimshield-bench-'));
const ledger = await Ledger.open({ dataFolder: folder });
try {
  for (const [step, size] of SIZES.entries()) {
    await fill(ledger, SIZES[step - 1] ?? 0, size);
    console.log(
      `${size} claims, ${size / BUSY.oneIn} at one provider; hashing, lookups and both scores, without Hindsight`,
    );
    await measure('  indexed', SCORED, (claim) => assessOn(ledger.db, ACTOR.desk, TODAY, claim, []));
    await measure('  scanned', SCANNED, (claim) => byScan(ledger, claim));
  }
} finally {
  await ledger.close();
  await rm(folder, { recursive: true, force: true });
}
