import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MemoryUnavailable } from '../hindsight/status';
import { asset, isInstalled, mustRun, run, type Setting } from './child';
import type { Piece } from './install';

const WINDOWS = process.platform === 'win32';
/** The releases for which the locked packages come ready-built. */
const VERSIONS = ['3.12', '3.11', '3.13'];
const IS_SUITABLE = `import sys; sys.exit('%d.%d' % sys.version_info[:2] not in ${JSON.stringify(VERSIONS)})`;
/** `py` is the launcher on Windows, where Python itself is often not on the PATH. */
const COMMANDS = ['python3', 'python', 'py', ...VERSIONS.map((version) => `python${version}`)];
const UV = 'uv==0.13.15';

const environmentIn = (home: string) => join(home, 'python', 'environment');

export const pythonIn = (home: string): string =>
  join(environmentIn(home), WINDOWS ? 'Scripts/python.exe' : 'bin/python');

export async function packagesFolder(home: string, setting: Setting): Promise<string> {
  const args = ['-I', '-c', 'import sysconfig; print(sysconfig.get_path("purelib"))'];
  return (await mustRun({ command: pythonIn(home), args }, setting)).trim();
}

export const pythonPiece = (home: string): Piece => ({
  name: 'the Hindsight server',
  folder: join(home, 'python'),
  version: createHash('sha256')
    .update(readFileSync(asset('requirements.txt')))
    .digest('hex'),
  isPresent: () => existsSync(pythonIn(home)),
  async install(setting) {
    await createEnvironment(home, setting);
    await installPackages(pythonIn(home), setting);
  },
});

async function createEnvironment(home: string, setting: Setting) {
  const folder = environmentIn(home);
  // A Python of the right release can still fail here: Debian's comes without `venv`.
  for (const command of COMMANDS.filter((name) => isInstalled(name, setting))) {
    const succeeds = async (...args: string[]) => (await run({ command, args }, setting)).ok;
    if ((await succeeds('-c', IS_SUITABLE)) && (await succeeds('-m', 'venv', '--clear', folder))) return;
  }
  throw new MemoryUnavailable(
    'Hindsight needs Python 3.11 to 3.13 with its venv module, and none was found.',
    'Put one on the PATH (on Debian or Ubuntu, install python3-venv), or set HINDSIGHT_URL to a Hindsight server.',
  );
}

/** uv is many times faster, but only pip follows a site's pip settings, such as a mirror. */
async function installPackages(python: string, setting: Setting) {
  const locked = ['--no-deps', '--requirement', asset('requirements.txt')];
  const module = (...args: string[]) => ({ command: python, args: ['-I', '-m', ...args] });
  const withUv =
    (await run(module('pip', 'install', UV), setting)).ok &&
    (await run(module('uv', 'pip', 'install', '--system-certs', '--python', python, ...locked), setting)).ok;
  if (!withUv) await mustRun(module('pip', 'install', '--no-compile', ...locked), setting);
}
