// How long /health and the worklist take to answer during long work, beside a bare server that is asked at the same
// moments and shows what the machine alone costs. Usage: npx tsx eval/bench/health.ts [rows]
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { withDataFolder } from '../../backend/server/service/open-data-folder';
import { deniedClaim } from '../denied-claim';
import { bundleCommand, newClerk, serveArguments, startServer } from '../served';
import { writeRegister } from './messy-register';

const ROWS = Number(process.argv[2] ?? 100_000);
const LISTED = 5_000;
const ASK_EVERY_MS = 50;
const WRITE_EVERY_MS = 1_000;
const IDLE_MS = 5_000;
const BARE_SERVER = `const server = require('node:http').createServer((_, response) => response.end('{}'));
  server.listen(0, '127.0.0.1', () => console.log(JSON.stringify({ url: 'http://127.0.0.1:' + server.address().port })));`;

type Call = (path: string, body?: Blob | string) => Promise<unknown>;

const calling =
  (url: string | null, token = ''): Call =>
  async (path, body) => {
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}` },
      body,
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  };

/** The milliseconds that each of a run of calls took, until `work` ends. */
async function timesDuring(work: Promise<unknown>, call: () => Promise<unknown>, everyMs = ASK_EVERY_MS) {
  const times: number[] = [];
  do {
    const started = performance.now();
    await call();
    times.push(Math.round(performance.now() - started));
  } while (await Promise.race([work.then(() => false), sleep(everyMs, true)]));
  return times.sort((a, b) => a - b);
}

const summary = (times: number[]) =>
  [0.5, 0.99, 1].map((part) => times[Math.ceil(part * times.length) - 1]).join(' / ');

const folder = mkdtempSync(join(tmpdir(), 'claimshield-bench-'));
const [command, file] = [await bundleCommand(), join(folder, 'register.csv')];
const bare = startServer(['-e', BARE_SERVER]);

async function measure(name: string, begin: (call: Call, data: string) => Promise<unknown>) {
  const data = join(folder, randomUUID());
  const token = await withDataFolder({ data, env: {} }, (opened) => newClerk(opened, 'clerk'));
  const service = startServer(serveArguments(command.program, data), { CLAIMSHIELD_LOG: 'error' });
  try {
    const [call, callBare] = [calling(await service.url, token), calling(await bare.url)];
    // A clerk goes on writing, since a write that waits for the import must hold up nothing else.
    const write = () => call('/cases', JSON.stringify({ read: deniedClaim(randomUUID()), enclosures: [] }));
    await Promise.all([write(), call('/health'), call('/worklist', '{}'), callBare('/')]);
    const started = performance.now();
    const work = begin(call, data);
    const [health, worklist, baseline, writes] = await Promise.all([
      timesDuring(work, () => call('/health')),
      timesDuring(work, () => call('/worklist', '{}')),
      timesDuring(work, () => callBare('/')),
      // On a very slow machine a write gives up after a minute, which its time shows.
      timesDuring(work, () => write().catch(() => {}), WRITE_EVERY_MS),
    ]);
    return {
      ...{ during: name, seconds: Math.round((performance.now() - started) / 1000) },
      ...{ '/health': summary(health), worklist: summary(worklist), 'bare server': summary(baseline) },
      'slowest write': writes.at(-1),
    };
  } finally {
    await service.kill();
  }
}

try {
  await writeRegister(file, ROWS);
  const upload = new Blob([
    JSON.stringify({ name: 'a.csv', base64: readFileSync(file, 'base64'), ticket: randomUUID() }),
  ]);
  const list = JSON.stringify({ claims: Array.from({ length: LISTED }, (_, n) => deniedClaim(`L-${n}`)) });
  const figures = [
    await measure('nothing', () => sleep(IDLE_MS)),
    await measure(`${ROWS} rows, by the command`, (_, data) =>
      promisify(execFile)(process.execPath, [command.program, 'import', file, '--data', data], {
        env: { ...process.env, DATABASE_URL: '' },
      }),
    ),
    await measure(`${ROWS} rows, by the panel's route`, (call) => call('/register/import', upload)),
    await measure(`a list of ${LISTED} new claims`, (call) => call('/list-changes/record', list)),
  ];
  console.log('Milliseconds: median / 99th percentile / slowest');
  console.table(figures);
} finally {
  await bare.kill();
  command.remove();
  rmSync(folder, { recursive: true, force: true });
}
