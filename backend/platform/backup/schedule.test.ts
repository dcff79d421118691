import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, testService } from '../../testing/test-service';
import { backUp } from './back-up';
import { backUpIfDue } from './schedule';

async function scheduled(schedule) {
  const { service, clock } = await testService();
  const folder = scratchFolder();
  async function look(moment) {
    clock.now = new Date(moment);
    return (await backUpIfDue(service, { folder, ...schedule })) !== null;
  }
  return {
    service,
    folder,
    look,
    kept: () =>
      readdirSync(folder)
        .map((name) => name.replace(/^scheduled-\w+-/, ''))
        .sort(),
  };
}

test("a schedule keeps its newest backups, whatever their format, and touches nobody else's", async () => {
  const { service, folder, look, kept } = await scheduled({ everyHours: 6, keep: 2 });
  await backUp(service, join(folder, 'by-hand'));
  writeFileSync(join(folder, `scheduled-${service.ledger.id.slice(0, 8)}-2026-11-30T000000Z.jsonl.gz`), '');
  const made = [];
  for (const hour of [0, 1, 6, 11, 12]) if (await look(Date.UTC(2026, 11, 1, hour))) made.push(hour);
  expect(made).toEqual([0, 6, 12]);
  expect(kept()).toEqual(['2026-12-01T060000Z.jsonl.gz.age', '2026-12-01T120000Z.jsonl.gz.age', 'by-hand']);
});

test('a backup dated ahead neither puts off the next nor takes the place of a true one', async () => {
  const { look, kept } = await scheduled({ everyHours: 24, keep: 2 });
  for (const day of ['2026-12-01', '2036-12-01', '2026-12-02T01:00Z']) expect(await look(day)).toBe(true);
  expect(kept().map((name) => name.slice(0, 10))).toEqual(['2026-12-01', '2026-12-02']);
});

test("the admin is told that backups fail, and then that they sit on the ledger's disk", async () => {
  const blocked = join(scratchFolder(), 'blocked');
  writeFileSync(blocked, '');
  const backups = { folder: join(blocked, 'backups'), everyHours: 0.0001, keep: 1 };
  const { service, signedIn } = await testService({ backups });
  service.log.level = 'silent';
  const admin = await signedIn('admin');
  const told = () => expect.poll(() => admin('upkeep'), { timeout: 30_000 });
  await told().toMatchObject({ last: null, failure: { cause: expect.stringContaining('cannot be written') } });
  rmSync(blocked);
  await told().toMatchObject({ last: { onSameDisk: true }, failure: null });
});
