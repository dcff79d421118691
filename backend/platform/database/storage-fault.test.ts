import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { createApp } from '../../server/http/app';
import { openCase } from '../../testing/claims';
import { testService } from '../../testing/test-service';
import { verifyAudit } from '../audit/verify';

test('a full disk gives a clear error, loses nothing, and is over once there is room', async () => {
  const { service, signedIn } = await testService({ env: { DATABASE_URL: undefined } });
  const { db } = service.ledger;
  const clerk = await signedIn('clerk');
  service.log.level = 'silent';
  // SQLite then fails as it does on a full disk.
  await sql`pragma max_page_count = 1`.execute(db);
  let saved = 0;
  const fill = async () => {
    for (; ; saved++) await openCase(clerk, `S-${saved}`);
  };
  await expect(fill()).rejects.toMatchObject({ status: 507, message: expect.stringContaining('The disk is full') });
  expect(await clerk('worklist')).toMatchObject({ total: saved });

  await sql`pragma max_page_count = 1000000`.execute(db);
  await openCase(clerk, `S-${saved}`);
  expect(await clerk('worklist')).toMatchObject({ total: saved + 1 });
  expect((await sql`pragma integrity_check`.execute(db)).rows).toEqual([{ integrity_check: 'ok' }]);
  expect(await verifyAudit(service)).toMatchObject({ intact: true });
});

test("the log has a line for each call and failure, and none of the caller's words", async () => {
  const { service, signedIn } = await testService();
  const { token } = await signedIn('investigator');
  const lines = [];
  const log = pino({ level: 'debug' }, { write: (line) => lines.push(JSON.parse(line)) });
  const ask = () =>
    createApp({ ...service, log }).request('/triage/claim?claimNumber=Vemula-17', {
      headers: { authorization: `Bearer ${token}` },
    });
  await ask();
  await service.ledger.db.schema.dropTable('triage_claims').execute();
  await ask();
  const call = { msg: 'call', method: 'GET', route: '/triage/claim' };
  expect(lines).toMatchObject([{ ...call, status: 404 }, { kind: expect.any(String) }, { ...call, status: 500 }]);
  expect(JSON.stringify(lines)).not.toMatch(new RegExp(`Vemula|${token}`, 'i'));
});
