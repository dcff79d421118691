import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test, vi } from 'vitest';
import { bundleCommand } from '../../../eval/served';
import { verifyAudit } from '../../platform/audit/verify';
import { testService } from '../../testing/test-service';

vi.mock('node:child_process', async (original) => {
  const real = await original();
  return { ...real, fork: vi.fn(real.fork) };
});

const real = await vi.importActual('node:child_process');
const command = await bundleCommand();
afterAll(command.remove);
fork.mockImplementation((_, words, options) => real.fork(command.program, words, { ...options, execArgv: [] }));

/** Just enough to be handed over, both as a file and as an export. */
const ROWS = 2_500;
const rows = Array.from({ length: ROWS }, (_, n) => `SYN/2026/${n},Star,PED,13/02/26,Won`);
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

  await expect(clerk('importRegister', register('SYN/2026/0,Star,PED,14/02/26,Lost'), key)).rejects.toMatchObject({
    status: 409,
  });
  const { base64 } = await clerk('exportRegister', { format: 'jsonl' });
  expect(atob(base64).trim().split('\n')).toHaveLength(ROWS);
  // The retention sweep writes in the background, as the operator.
  expect(ownWrites.mock.calls.filter(([actor]) => actor.id !== service.operator.id)).toEqual([]);
  expect(await verifyAudit(service)).toMatchObject({ intact: true });
}, 180_000);

test('a process that outlasts its limit is ended, and the caller is told that it may have saved', async () => {
  const clerk = await (await testService()).signedIn('clerk');
  fork.mockImplementationOnce((program, words, options) =>
    real.fork(program, words, { ...options, timeout: options.timeout && 1 }),
  );
  await expect(clerk('importRegister', register())).rejects.toThrow('may have been saved');
});
