// 200 clerks, each with an event stream and an open Work tab, against the real `serve` on loopback with 10,000 and then
// 100,000 open cases and as many past outcomes, beside the same calls to a bare Hono route. SQLite, unless DATABASE_URL
// names an empty database.
// npx tsx eval/bench/service.ts [--minutes N] [--desks N]    The larger ledger is loaded for N minutes, or else for one.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { groupBy } from '@shared/group-by';
import type { DeskData } from '../../backend/memory/stores';
import { addDesk } from '../../backend/platform/people/desks';
import { withDataFolder } from '../../backend/server/service/open-data-folder';
import { bundleCommand, newClerk, serveArguments, startServer } from '../served';
import { type Clerk, keepBusy, type Timing } from './busy-clerks';
import { fill } from './many-cases';

const CLERKS = 200;
const SIZES = [10_000, 100_000];
const { values } = parseArgs({ options: { minutes: { type: 'string' }, desks: { type: 'string' } } });
const [MINUTES, DESKS] = [Number(values.minutes ?? 1), Number(values.desks ?? 10)];
const CASES_A_CLERK = 50;

const BARE_HONO = `
  import { serve } from '@hono/node-server';
  import { Hono } from 'hono';
  const app = new Hono().all('*', (exchange) => exchange.json({}));
  serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
    console.log(JSON.stringify({ url: 'http://127.0.0.1:' + port })));`;

/** Loaded into each server, which then reports its own memory and processor time. */
const GAUGE = `data:text/javascript,setInterval(() => console.log(JSON.stringify({ ...process.memoryUsage(), ...process.cpuUsage() })), 1000).unref()`;

interface Gauge extends NodeJS.MemoryUsage, NodeJS.CpuUsage {}

const deskOf = (n: number) => `desk_${n % DESKS}`;

async function hire(folder: DeskData): Promise<string[]> {
  const tokens: string[] = [];
  for (let n = 0; n < CLERKS; n++) {
    const desk = { id: deskOf(n), name: deskOf(n), hospital: '', address: '' };
    if (n < DESKS) await folder.ledger.write(folder.operator, (change) => addDesk(change, desk));
    tokens.push(await newClerk(folder, `clerk-${n}`, desk.id));
  }
  return tokens;
}

async function grow({ ledger, operator }: DeskData, tokens: string[], held: number, size: number): Promise<Clerk[]> {
  const share = (n: number) => held + Math.round(((size - held) * n) / DESKS);
  for (let n = 0; n < DESKS; n++) {
    await ledger.write({ ...operator, desk: deskOf(n) }, (change) => fill(change, share(n), share(n + 1)));
  }
  const clerks: Clerk[] = [];
  for (const [n, token] of tokens.entries()) {
    const { id } = await ledger.db
      .selectFrom('people')
      .select('id')
      .where('username', '=', `clerk-${n}`)
      .executeTakeFirstOrThrow();
    // The desk's cases are shared out evenly among its clerks.
    const unowned = ledger.db
      .selectFrom('work')
      .select('case_id')
      .where('desk', '=', deskOf(n))
      .where('owner_id', 'is', null);
    const own = await ledger.db
      .updateTable('work')
      .set({ owner_id: id })
      .where('case_id', 'in', unowned.orderBy('case_id').limit((size - held) / CLERKS))
      .returning('case_id')
      .execute();
    clerks.push({ id, token, caseIds: own.slice(0, CASES_A_CLERK).map(({ case_id }) => case_id) });
  }
  return clerks;
}

function summary(timings: Timing[]) {
  const sorted = timings.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share: number) => Number(sorted[Math.ceil(sorted.length * share) - 1]?.toFixed(1));
  return { calls: sorted.length, p50: at(0.5), p95: at(0.95), p99: at(0.99) };
}

/** The heap's lowest point is the nearest to what is really in use, so a leak shows there first. */
function usage(gauges: Gauge[]) {
  const cpuMs = (gauge?: Gauge) => ((gauge?.user ?? 0) + (gauge?.system ?? 0)) / 1_000;
  return {
    'CPU %': Math.round((cpuMs(gauges.at(-1)) - cpuMs(gauges[0])) / (gauges.length - 1) / 10),
    'most resident MB': Math.round(Math.max(...gauges.map(({ rss }) => rss)) / 1e6),
    'least heap MB': Math.round(Math.min(...gauges.map(({ heapUsed }) => heapUsed)) / 1e6),
  };
}

function printBy(timings: Timing[], keyOf: (timing: Timing) => string | number, more = (_: string | number) => ({})) {
  const rows = [...groupBy(timings, keyOf)].map(([key, own]) => [key, { ...summary(own), ...more(key) }]);
  console.table(Object.fromEntries(rows));
}

async function measure(name: string, args: string[], clerks: Clerk[], seconds: number) {
  const server = startServer(['--import', GAUGE, ...args], { ...env, CLAIMSHIELD_LOG: 'error' });
  const gauges: Gauge[] = [];
  try {
    const url = await server.url;
    if (!url) throw new Error(`${name} did not start.`);
    server.lines.on('line', (line) => gauges.push(JSON.parse(line)));
    const { timings, events, errors } = await keepBusy(url, clerks, seconds);
    const inRun = gauges.slice(-seconds);
    console.log(name, ...new Set(errors));
    printBy(timings, ({ kind }) => kind);
    if (seconds > 60) {
      const minuteOf = ({ at }: Timing) => Math.min(Math.floor(at / 60_000) + 1, Math.ceil(seconds / 60));
      console.log('Minute by minute');
      printBy(timings, minuteOf, (minute) => usage(inRun.slice((+minute - 1) * 60, +minute * 60)));
    }
    return { seconds, ...summary(timings), events, errors: errors.length, ...usage(inRun) };
  } finally {
    await server.kill();
  }
}

const env = { DATABASE_URL: process.env.DATABASE_URL ?? '' };
const data = mkdtempSync(join(tmpdir(), 'claimshield-bench-'));
const command = await bundleCommand();
const results: Record<string, object> = {};
try {
  const tokens = await withDataFolder({ data, env }, hire);
  let clerks: Clerk[] = [];
  for (const [step, size] of SIZES.entries()) {
    clerks = await withDataFolder({ data, env }, (folder) => grow(folder, tokens, SIZES[step - 1] ?? 0, size));
    const [name, seconds] = [`${size} cases`, size === SIZES.at(-1) ? MINUTES * 60 : 20];
    results[name] = await measure(name, serveArguments(command.program, data), clerks, seconds);
  }
  results['bare Hono'] = await measure('bare Hono', ['--input-type=module', '--eval', BARE_HONO], clerks, 5);
} finally {
  command.remove();
  rmSync(data, { recursive: true, force: true });
}
console.log(`${CLERKS} clerks at ${DESKS} desks; times in ms`);
console.table(results);
