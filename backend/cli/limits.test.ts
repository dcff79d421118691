import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { OVERSIZED } from '../testing/oversized';
import { scratchFolder } from '../testing/test-service';

test('a file past a limit is refused by name, under a heap of 256 MB', async () => {
  const folder = scratchFolder();
  const runs = OVERSIZED.map(([command, name, make]) => {
    writeFileSync(join(folder, name), make());
    return [command, join(folder, name), '--data', folder];
  });
  const node = ['--max-old-space-size=256', '--import', 'tsx', 'backend/testing/run-commands.ts', JSON.stringify(runs)];
  const refusals = JSON.parse((await promisify(execFile)(process.execPath, node)).stdout);
  for (const [at, [, name, , words]] of OVERSIZED.entries()) {
    expect.soft(refusals[at]).toContain(name);
    expect.soft(refusals[at]).toMatch(words);
  }
}, 180_000);
