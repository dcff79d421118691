import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, it, vi } from 'vitest';
import { install } from './install';

const home = mkdtempSync(join(tmpdir(), 'install-'));
afterAll(() => rmSync(home, { recursive: true }));

const setting = { env: {}, signal: new AbortController().signal, record() {} };
function piece(name) {
  const folder = join(home, name);
  const create = async () => sleep(20).then(() => mkdirSync(folder));
  return { name, folder, version: '1', isPresent: () => existsSync(folder), install: vi.fn(create) };
}

it('resumes at the piece that failed, and clears what that left', async () => {
  const [first, second] = [piece('first'), piece('second')];
  second.install.mockImplementationOnce(async () => {
    mkdirSync(second.folder);
    throw new Error('No space left on device');
  });
  await expect(install([first, second], setting, () => {})).rejects.toMatchObject({
    message: 'Could not install second: No space left on device',
    cure: expect.stringContaining('HINDSIGHT_URL'),
  });
  const report = vi.fn();
  await install([first, second], setting, report);
  expect(first.install).toHaveBeenCalledOnce();
  expect(report.mock.calls).toMatchObject([[{ state: 'installing', progress: { step: 2, of: 2 } }]]);
});

it('installs once when two ask together', async () => {
  const wanted = piece('wanted');
  await Promise.all([install([wanted], setting, () => {}), install([wanted], setting, () => {})]);
  expect(wanted.install).toHaveBeenCalledOnce();
});

it('installs again for a new version, or when the programs have gone', async () => {
  const moving = piece('moving');
  await install([moving], setting, () => {});
  await install([{ ...moving, version: '2' }], setting, () => {});
  rmSync(moving.folder, { recursive: true });
  await install([{ ...moving, version: '2' }], setting, () => {});
  expect(moving.install).toHaveBeenCalledTimes(3);
});
