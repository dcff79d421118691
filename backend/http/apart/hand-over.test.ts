import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { verifyAudit } from '../../audit/verify';
import { testService } from '../../testing/test-service';

const ROWS = 6_000;
const rows = Array.from({ length: ROWS }, (_, n) => `S-${n},Star,PED,13/02/26,Won`);
const register = (...more) => ({
  name: 'register.csv',
  base64: btoa(['Claim No,Insurer,Reason,Decided on,Result', ...rows, ...more].join('\n')),
  ticket: randomUUID(),
});

test('a large register is imported and exported by another process, with its progress, key and refusals', async () => {
  const { service, signedIn } = await testService();
  const clerk = await signedIn('clerk');
  const ownWrites = vi.spyOn(service.ledger, 'write');
  const [file, key] = [register(), { 'idempotency-key': 'one' }];
  const importing = clerk('importRegister', file, key);
  const steps = new Set();
  while (!(await Promise.race([importing, sleep(20)]))) {
    steps.add((await clerk('importProgress', { ticket: file.ticket })).progress?.step);
  }
  expect(await importing).toEqual({ imported: ROWS, unchanged: 0 });
  expect([...steps]).toContain('saving');
  expect(await clerk('importProgress', { ticket: file.ticket })).toEqual({ progress: null });

  await expect(clerk('importRegister', register('S-0,Star,PED,14/02/26,Lost'), key)).rejects.toMatchObject({
    status: 409,
  });
  const { base64 } = await clerk('exportRegister', { format: 'jsonl' });
  expect(atob(base64).trim().split('\n')).toHaveLength(ROWS);
  expect(ownWrites).not.toHaveBeenCalled();
  expect(await verifyAudit(service)).toMatchObject({ intact: true });
}, 180_000);
