import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Gives a function that saves a file and returns its path. The files go when the tests end. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'claimshield-files-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
}
