// A messy register through the real `import` command, at two sizes, beside a bare parse and insert of the same file.
// Usage: npx tsx eval/bench/import.ts [csv|xlsx|jsonl|claims.csv|claims.xlsx]...
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sqliteLibrary } from '../../backend/platform/database/sqlite-library';
import { writeRegister } from './messy-register';

const SIZES = [25_000, 100_000];

/** The least that any importer does: no reading of words, no redaction, no index. */
async function bareLoad(file: string): Promise<void> {
  const { parse } = await import('csv-parse/sync');
  const { Database } = sqliteLibrary();
  const database = new Database(`${file}.sqlite`).exec('create table rows (cells text)');
  const insert = database.prepare('insert into rows values (?)');
  database.transaction(() => parse(readFileSync(file), { bom: true }).map((row) => insert.run(JSON.stringify(row))))();
}

/** Each run has a process of its own, so that its peak memory is its own. */
function measure(work: 'import' | 'bare', file: string, size: number) {
  const started = performance.now();
  const run = spawnSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), '--run', work, file]);
  const printed = `${run.stdout}`.trim().split('\n');
  const { imported, cases = 0 } = run.status === 0 ? JSON.parse(printed[0] ?? '') : { imported: 0 };
  if (run.status !== 0 || (work === 'import' && imported + cases !== size)) throw new Error(`${run.stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(printed.at(-1) ?? '');
  const seconds = (performance.now() - started) / 1000;
  return {
    rows: size,
    seconds: Number(seconds.toFixed(1)),
    'CPU seconds': Number(((userCPUTime + systemCPUTime) / 1e6).toFixed(1)),
    'µs a row': Math.round((seconds * 1e6) / size),
    'peak MB': Math.round((maxRSS * 1024) / 1e6),
  };
}

const [first, work, target = ''] = process.argv.slice(2);
if (first === '--run') {
  if (work === 'bare') await bareLoad(target);
  else
    await (await import('../../backend/cli/commands/import')).importFiles([target], {
      data: `${target}.data`,
      json: true,
    });
  console.log(JSON.stringify(process.resourceUsage()));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'claimshield-bench-'));
  const figures = [];
  try {
    for (const format of first ? process.argv.slice(2) : ['csv', 'xlsx']) {
      for (const size of SIZES) {
        const file = join(folder, `${size}.${format}`);
        await writeRegister(file, size);
        figures.push({ work: `import, ${format}`, ...measure('import', file, size) });
        if (format === 'csv') figures.push({ work: 'bare parse and insert', ...measure('bare', file, size) });
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  console.table(figures);
}
