import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs Node with these arguments, and gives what it printed and what its whole process used. */
export function runMeasured(command: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'claimshield-usage-'));
  const usage = join(folder, 'usage.json');
  try {
    const started = performance.now();
    const output = execFileSync(process.execPath, ['--import', './eval/bench/scan/note-usage.mjs', ...command], {
      env: { ...process.env, DATABASE_URL: '', USAGE_FILE: usage },
      encoding: 'utf8',
      stdio: 'pipe',
    });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usage, 'utf8'));
    const figures = {
      seconds: Math.round((performance.now() - started) / 100) / 10,
      'processor seconds': Math.round((userCPUTime + systemCPUTime) / 1e5) / 10,
      'peak MB': Math.round(maxRSS / 1024),
    };
    return { output, figures };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
