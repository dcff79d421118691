import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'claimshield-recovery-'));
process.env.CLAIMSHIELD_RECOVERY = folder;
afterAll(() => rmSync(folder, { recursive: true, force: true }));
