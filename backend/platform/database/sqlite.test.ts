import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { openDataFolder } from '../../server/service/open-data-folder';
import { openCase } from '../../testing/claims';
import { scratchFolder, testService } from '../../testing/test-service';
import { backUp } from '../backup/back-up';
import { LEDGER_FILE } from './connect';
import { sqliteLibrary } from './sqlite-library';

const env = { DATABASE_URL: undefined };

const COUNT_CASES = `
  const ledger = new (require(process.argv[1]))(process.argv[2]);
  console.log(ledger.prepare('select count(*) from cases').pluck().get());
  ledger.close();`;
const casesSeenByAnotherProgram = (folder) =>
  Number(execFileSync(process.execPath, ['-e', COUNT_CASES, sqliteLibrary().path, join(folder, LEDGER_FILE)]));

test('writes are on disk after a backup was made and another program read the ledger', async () => {
  const { service, signedIn } = await testService({ env });
  const clerk = await signedIn('clerk');
  await backUp(service, join(scratchFolder(), 'backup'));
  expect(casesSeenByAnotherProgram(service.path)).toBe(0);
  for (const n of [1, 2, 3, 4, 5]) await openCase(clerk, `S-${n}`);
  expect(casesSeenByAnotherProgram(service.path)).toBe(5);
});

/** Holds a write open until the function that it gives is called. */
async function longWrite({ ledger, operator }) {
  const ends = [];
  const writing = ledger.write(operator, async (change) => {
    await change.audit('test.note', 'unfinished');
    await new Promise((end) => ends.push(end));
  });
  await expect.poll(() => ends.length).toBe(1);
  return () => Promise.all([writing, ends[0]()]);
}

test.each([
  ['the service itself', async (service) => service],
  [
    'a command beside it',
    async ({ path }) => {
      const folder = await openDataFolder({ data: path, env });
      onTestFinished(folder.close);
      return folder;
    },
  ],
])('during a long write by %s, reads are answered and writes wait their turn', async (_, writerOf) => {
  const { service, signedIn, anyone } = await testService({ env });
  const clerk = await signedIn('clerk');
  await openCase(clerk, 'S-0');
  const finish = await longWrite(await writerOf(service));
  const opening = openCase(clerk, 'S-1');
  await sleep(50);
  expect(await anyone('health')).toMatchObject({ ledger: 'up' });
  expect(await clerk('worklist')).toMatchObject({ total: 1 });
  expect(await service.ledger.db.selectFrom('audit').selectAll().where('action', '=', 'test.note').execute()).toEqual(
    [],
  );
  await Promise.all([finish(), opening]);
  expect(await clerk('worklist')).toMatchObject({ total: 2 });
});

test('a long run of queries lets other work in', async () => {
  const { ledger, operator } = (await testService({ env })).service;
  await ledger.write(operator, async (change) => {
    let isOthersTurn = false;
    setImmediate(() => {
      isOthersTurn = true;
    });
    for (let count = 0; count < 20_000 && !isOthersTurn; count++) await change.audit('test.note', 'one of many');
    expect(isOthersTurn).toBe(true);
  });
});
