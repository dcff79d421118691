// Every benchmark in turn, each beside its baseline, in about half an hour. The first run takes some minutes more, to
// build the desk that it keeps in .cache/bench-desk.
// npm run build && npx tsx eval/bench/all.ts [NAME...]
import { spawnSync } from 'node:child_process';

const BENCHMARKS: Record<string, string[]> = {
  rules: [],
  redact: [],
  critic: [],
  guard: [],
  read: [],
  panel: [],
  limits: [],
  worklist: ['.cache/bench-desk'],
  service: ['--minutes', '10'],
  import: ['csv', 'claims.csv'],
  appeals: [],
  triage: [],
  health: [],
  recall: [],
  scan: ['--every', '4'],
  pack: ['--every', '4'],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !BENCHMARKS[name]);
if (unknown) throw new Error(`There is no benchmark "${unknown}", only ${Object.keys(BENCHMARKS).join(', ')}.`);

const runs: Record<string, object> = {};
for (const name of names) {
  const command = [`eval/bench/${name}.ts`, ...(BENCHMARKS[name] ?? [])];
  console.log(`\n== ${command.join(' ')}`);
  const started = performance.now();
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', ...command], { stdio: 'inherit' });
  runs[name] = { seconds: Math.round((performance.now() - started) / 1000), ended: status === 0 ? 'well' : 'FAILED' };
  if (status !== 0) process.exitCode = 1;
}
console.table(runs);
