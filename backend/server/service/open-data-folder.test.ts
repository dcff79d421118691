import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { program } from '../../cli/program';
import { recordOutcomes } from '../../memory/history/record-outcomes';
import { verifyAudit } from '../../platform/audit/verify';
import { readJournal } from '../../platform/folder/journal';
import { printedBy } from '../../testing/command';
import { outcome } from '../../testing/desk-with-history';
import { ledgerEnv } from '../../testing/ledger-env';
import { scratchFolder } from '../../testing/test-service';
import { withDataFolder } from './open-data-folder';

const open = (desk) => withDataFolder(desk, verifyAudit);

async function newDesk(env) {
  const desk = { data: scratchFolder(), env: env ?? (await ledgerEnv()) };
  await withDataFolder(desk, ({ ledger, operator }) =>
    ledger.write(operator, (change) => recordOutcomes(change, [outcome('S-1')])),
  );
  return desk;
}

async function run({ data, env }, ...words) {
  vi.stubEnv('DATABASE_URL', env.DATABASE_URL);
  const printed = await printedBy(() => program.parseAsync([...words, '--data', data], { from: 'user' }));
  vi.unstubAllEnvs();
  return printed;
}

test("a desk does not open without its keys, or with another's, and makes none unasked", async () => {
  const desk = await newDesk();
  const keys = join(desk.data, 'keys.json');
  rmSync(keys);
  await expect(open(desk)).rejects.toThrow(/keys.json is missing.*from a backup/);
  expect(existsSync(keys)).toBe(false);
  copyFileSync(join((await newDesk()).data, 'keys.json'), keys);
  await expect(open(desk)).rejects.toThrow("is another's");
});

test('keys that are lost for good are replaced only when asked, and the history stays', async () => {
  const desk = await newDesk();
  expect((await run(desk, 'replace-keys')).error.message).toContain('has a keys.json');
  rmSync(join(desk.data, 'keys.json'));
  expect((await run(desk, 'replace-keys')).lines.join()).toContain('Lost: the links');
  expect(await open(desk)).toMatchObject({ intact: true });
  expect((await run(desk, 'export')).lines).toHaveLength(1);
  const journal = await withDataFolder(desk, ({ path, ledger }) => readJournal([path], ledger.id));
  expect(journal).toMatchObject([{ kind: 'gap' }]);
});

test('a desk that has lost its ledger does not begin an empty one', async () => {
  const desk = await newDesk({});
  rmSync(join(desk.data, 'ledger.sqlite'));
  await expect(open(desk)).rejects.toThrow('this desk had one');
  expect(existsSync(join(desk.data, 'ledger.sqlite'))).toBe(false);
});

test.each(['audit verify', 'audit export', 'patient find Asha', 'backup b', 'export', 'reindex', 'reset-password a'])(
  '`%s` refuses a folder that holds no ledger, and leaves none there',
  async (command) => {
    const desk = { data: join(scratchFolder(), 'mistyped'), env: await ledgerEnv() };
    expect((await run(desk, ...command.split(' '))).error.message).toContain('holds no ledger');
    expect(existsSync(desk.data)).toBe(false);
  },
);

// An export never writes over a file, so a link to /dev/full cannot stand in for the disk.
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  async function writeFile(path, ...rest) {
    if (!`${path}`.endsWith('fills-the-disk.csv')) return real.writeFile(path, ...rest);
    await real.writeFile(path, 'Half of');
    await real.writeFile('/dev/full', 'the history');
  }
  return { ...real, writeFile };
});

test.skipIf(!existsSync('/dev/full'))('an export to a full disk names the cause, and leaves no half', async () => {
  const file = join(scratchFolder(), 'fills-the-disk.csv');
  expect((await run(await newDesk(), 'export', '--to', file)).error.message).toContain('The disk is full');
  expect(existsSync(file)).toBe(false);
});
