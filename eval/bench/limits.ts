// Gives the built command each file that is past a limit, under a cap on its heap. Run `npm run build` first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OVERSIZED, type Oversized } from '../../backend/testing/oversized';

const HEAP_MB = 256;
const GIVE_UP_MS = 30_000;
/** Processor time sees through a busy machine. */
const REPORT = `data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.resourceUsage())))`;

const folder = mkdtempSync(join(tmpdir(), 'claimshield-limits-'));
const baseline: Oversized = ['import', 'baseline-empty.csv', () => '', /empty/];
for (const [command, name, make, refusal] of [baseline, ...OVERSIZED]) {
  const path = join(folder, name);
  writeFileSync(path, make());
  const node = [`--max-old-space-size=${HEAP_MB}`, '--import', REPORT, '.output/service/claimshield.js'];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, command, path, '--data', folder], {
    encoding: 'utf8',
    timeout: GIVE_UP_MS,
  });
  rmSync(path);
  if (status !== 1 || !refusal.test(stderr)) {
    process.exitCode = 1;
    console.log(`${command} ${name}: NOT REFUSED (${status}) ${stderr.trim().slice(0, 200)}`);
    continue;
  }
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout);
  const [ms, megabytes] = [(userCPUTime + systemCPUTime) / 1000, maxRSS / 1024].map(Math.round);
  console.log(`${command} ${name}: refused in ${ms} ms of processor time, with ${megabytes} MB resident`);
}
rmSync(folder, { recursive: true });
