// 200 clerks with open event streams, against the real `serve` on loopback with 10,000 and then 100,000 open cases and
// as many past outcomes, beside the same calls to a bare Hono route. SQLite, unless DATABASE_URL names an empty database.
// npx tsx eval/bench/service.ts [desks]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DeskData } from '../../backend/memory/stores';
import { addDesk } from '../../backend/platform/people/desks';
import { withDataFolder } from '../../backend/server/service/open-data-folder';
import { bundleCommand, newClerk, serveArguments, startServer } from '../served';
import { type Clerk, keepBusy } from './busy-clerks';
import { fill } from './many-cases';

const CLERKS = 200;
const SIZES = [10_000, 100_000];
const DESKS = Number(process.argv[2] ?? 10);
const CASES_A_CLERK = 50;

const BARE_HONO = `
  import { serve } from '@hono/node-server';
  import { Hono } from 'hono';
  const app = new Hono().all('*', (exchange) => exchange.json({}));
  serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
    console.log(JSON.stringify({ url: 'http://127.0.0.1:' + port })));`;

/** Loaded into each server, which then reports its own memory and processor time. */
const GAUGE = `data:text/javascript,setInterval(() => console.log(JSON.stringify(process.resourceUsage()).replace('{', '{"rss":' + process.memoryUsage.rss() + ',')), 1000).unref()`;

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
    const own = ledger.db.selectFrom('cases').select('id').where('desk', '=', deskOf(n)).limit(CASES_A_CLERK);
    const rows = await own.offset(Math.floor(n / DESKS) * CASES_A_CLERK).execute();
    clerks.push({ token, caseIds: rows.map(({ id }) => id) });
  }
  return clerks;
}

async function measure(name: string, args: string[], clerks: Clerk[], seconds: number) {
  const server = startServer(['--import', GAUGE, ...args], env);
  const gauges: { rss: number; userCPUTime: number; systemCPUTime: number }[] = [];
  try {
    const url = await server.url;
    if (!url) throw new Error(`${name} did not start.`);
    server.lines.on('line', (line) => gauges.push(JSON.parse(line)));
    const { byKind, causes, made, ...figures } = await keepBusy(url, clerks, seconds);
    console.log(name, ...causes);
    console.table(byKind);
    const cpuOf = (at: number) => (gauges.at(at)?.userCPUTime ?? 0) + (gauges.at(at)?.systemCPUTime ?? 0);
    const megabytes = (part: number) => Math.round((gauges[Math.floor((gauges.length - 1) * part)]?.rss ?? 0) / 1e6);
    return {
      ...figures,
      'cpu ms a call': Number(((cpuOf(-1) - cpuOf(0)) / 1_000 / made).toFixed(1)),
      'MB at 1/2, 3/4, end': [0.5, 0.75, 1].map(megabytes).join(' '),
    };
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
    results[`${size} cases`] = await measure(`${size} cases`, serveArguments(command.program, data), clerks, 20);
  }
  results['bare Hono'] = await measure('bare Hono', ['--input-type=module', '--eval', BARE_HONO], clerks, 5);
} finally {
  command.remove();
  rmSync(data, { recursive: true, force: true });
}
console.log(`${CLERKS} clerks at ${DESKS} desks; times in ms`);
console.table(results);
