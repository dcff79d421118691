import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MemoryUnavailable } from '../hindsight/status';
import { asset, installFromCondaForge, isInstalled, mustRun, run, type Setting } from './child';
import type { Piece } from './install';

const WINDOWS = process.platform === 'win32';
/** The releases for which the locked packages come ready-built. */
const VERSIONS = ['3.12', '3.11', '3.13'];
const IS_SUITABLE = `import sys; sys.exit('%d.%d' % sys.version_info[:2] not in ${JSON.stringify(VERSIONS)})`;
const COMMANDS = ['python3', 'python', ...VERSIONS.map((version) => `python${version}`)];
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
  const create = async (command: string, args: string[]) => {
    rmSync(folder, { recursive: true, force: true });
    return (await run({ command, args: [...args, folder] }, setting)).ok;
  };

  // A Python of the right release can still fail here: Debian's comes without `venv`.
  for (const command of COMMANDS)
    if ((await run({ command, args: ['-c', IS_SUITABLE] }, setting)).ok && (await create(command, ['-m', 'venv'])))
      return;
  if (await isInstalled('micromamba', setting)) {
    const own = join(home, 'python', 'interpreter');
    await installFromCondaForge(own, ['python>=3.11,<3.14'], setting);
    if (await create(join(own, WINDOWS ? 'python.exe' : 'bin/python'), ['-m', 'venv'])) return;
  }
  if (await create('uv', ['venv', '--seed', '--python', '>=3.11,<3.14'])) return;
  throw new MemoryUnavailable(
    'Hindsight needs Python 3.11 to 3.13 with its venv module, and none was found.',
    'Install one (on Debian or Ubuntu, python3-venv), or micromamba, or uv; or set HINDSIGHT_URL to a Hindsight server.',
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
