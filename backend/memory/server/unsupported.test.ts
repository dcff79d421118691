import { readdirSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../testing/test-service';
import { openMemory } from '../memory';
import { whyUnsupported } from './unsupported';

it.each([
  ['darwin', 'x64', '24.1.0', 'Intel Mac'],
  ['darwin', 'arm64', '22.6.0', 'macOS 13'],
  ['win32', 'arm64', '10.0.26100', 'Windows on Arm'],
  ['linux', 'x64', '2.34', 'glibc 2.34'],
  ['linux', 'arm64', '2.4', 'glibc 2.4'],
  ['linux', 'x64', '1.2.5', 'Alpine'],
  ['linux', 'arm', '2.36', 'linux on arm'],
  ['freebsd', 'x64', '14.1', 'freebsd'],
])('names %s on %s, at %s', (platform, arch, version, cause) => {
  expect(whyUnsupported({ platform, arch, version })).toContain(cause);
});

it.each([
  ['darwin', 'arm64', '23.0.0'],
  ['win32', 'x64', '10.0.19045'],
  ['linux', 'x64', '2.35'],
  ['linux', 'arm64', '2.41'],
])('accepts %s on %s, at %s', (platform, arch, version) => {
  expect(whyUnsupported({ platform, arch, version })).toBeNull();
});

it.each(['manage', 'attach'])('says so once in mode %s, and installs nothing', async (mode) => {
  const real = Object.getOwnPropertyDescriptor(process, 'arch');
  const [dataFolder, lines] = [scratchFolder(), []];
  Object.defineProperty(process, 'arch', { value: 'ia32' });
  const memory = openMemory({ dataFolder, bank: 'test', mode, env: {}, log: (line) => lines.push(line) });
  Object.defineProperty(process, 'arch', real);
  onTestFinished(() => memory.close());
  expect(await memory.settled()).toBe(false);
  expect(memory.status().state).toBe('off');
  await memory.close();
  expect(lines).toEqual([expect.stringMatching(/not built for .* on ia32.*HINDSIGHT_URL/)]);
  expect(readdirSync(dataFolder)).toEqual([]);
});
