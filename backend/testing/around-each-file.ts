import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';

// Tests keep no recovery keys in the home folder of whoever runs them.
const folder = mkdtempSync(join(tmpdir(), 'claimshield-recovery-'));
process.env.CLAIMSHIELD_RECOVERY = folder;

afterAll(() => {
  rmSync(folder, { recursive: true, force: true });
  // The next file may run in this process.
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});
