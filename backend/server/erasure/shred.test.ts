import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { noteErasure } from '../../privacy/erasures';
import { testService } from '../../testing/test-service';
import { finishErasure } from './finish';

test("PostgreSQL is rewritten under a limit of its own, and a failure's code is logged without its message", async () => {
  const { service } = await testService();
  const limits = [];
  const connect = vi.fn(async () => {
    throw Object.assign(new Error('ZQ/77123'), { code: '53100' });
  });
  const client = vi.spyOn(pg, 'Client').mockImplementation(
    class {
      constructor({ statement_timeout, query_timeout }) {
        limits.push(statement_timeout, query_timeout);
        Object.assign(this, { connect, on: vi.fn(), end: vi.fn() });
      }
    },
  );
  onTestFinished(() => client.mockRestore());
  await service.ledger.write(service.operator, (change) => noteErasure(change, service.keys, []));
  const log = { error: vi.fn() };
  const folder = { ...service, databaseUrl: 'postgresql://localhost/mocked' };
  expect(await finishErasure(folder, [], log)).toContain('ledger_file');
  expect(limits).toEqual([3_600_000, 3_600_000]);
  expect(log.error).toHaveBeenCalledWith({ job: 'erasure', place: 'ledger_file', kind: 'Error', code: '53100' });
});
