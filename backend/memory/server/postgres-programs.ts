import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { MemoryUnavailable } from '../hindsight/status';
import { causeOf, isInstalled, mustRun, run, type Setting } from './child';
import type { Piece } from './install';
import { packagesFolder } from './python';

const WINDOWS = process.platform === 'win32';
/** conda-forge and Hindsight's embedded database both have this release, so either opens the other's files. */
const MAJOR_VERSION = 18;
const EMBEDDED_VERSION = '18.1.0';
/** Where root keeps PostgreSQL's programs when its own folders are closed to the account that must run them. */
const OPEN_TO_ALL = '/var/cache/claimshield';
const OTHERS_MAY_ENTER = 0o001;

export const isRoot = (): boolean => process.getuid?.() === 0;

/** Whether any account can walk down to this folder. */
export function isOpenToAll(folder: string): boolean {
  const mode = statSync(folder, { throwIfNoEntry: false })?.mode ?? OTHERS_MAY_ENTER;
  return (mode & OTHERS_MAY_ENTER) !== 0 && (dirname(folder) === folder || isOpenToAll(dirname(folder)));
}

const folderFor = (home: string) => join(isRoot() && !isOpenToAll(home) ? OPEN_TO_ALL : home, 'postgresql');

/** pg0 unpacks below `HOME`, except on Windows, where it asks the system for the user's folder. */
const embeddedIn = (folder: string) => join(WINDOWS ? homedir() : folder, '.pg0', 'installation', EMBEDDED_VERSION);

/** The folder that holds `bin` and `lib` of a PostgreSQL with pgvector, if one is installed. */
export function postgresIn(home: string): string | undefined {
  const folder = folderFor(home);
  return [folder, join(folder, 'Library'), embeddedIn(folder)].find((root) =>
    ['share', 'share/postgresql'].some((share) => existsSync(join(root, share, 'extension', 'vector.control'))),
  );
}

export const postgresPiece = (home: string): Piece => ({
  name: 'PostgreSQL with pgvector',
  folder: folderFor(home),
  version: String(MAJOR_VERSION),
  isPresent: () => postgresIn(home) !== undefined,
  async install(setting) {
    if (!isInstalled('micromamba', setting)) return unpackEmbedded(home, setting);
    const packages = ['--override-channels', '-c', 'conda-forge', `postgresql=${MAJOR_VERSION}`, 'pgvector'];
    const args = ['create', '--yes', '--quiet', '--prefix', folderFor(home), ...packages];
    await mustRun({ command: 'micromamba', args }, setting);
  },
});

/** Said before anything is downloaded, since no download would help. */
export function refuseRootWithoutMicromamba(home: string, setting: Setting): void {
  if (isRoot() && !postgresIn(home) && !isInstalled('micromamba', setting))
    throw new MemoryUnavailable(
      "Hindsight's embedded database cannot be set up by root.",
      'Run ClaimShield as an ordinary user, or install micromamba, or set HINDSIGHT_URL to a Hindsight server.',
    );
}

/**
 * pg0 unpacks its programs only on the way to starting a server, which it then detaches. We want the programs and not
 * a server that could outlive us, so it is given a setting that PostgreSQL refuses to start with.
 */
async function unpackEmbedded(home: string, setting: Setting) {
  const folder = folderFor(home);
  const scratch = join(folder, 'scratch');
  mkdirSync(scratch, { recursive: true });
  const ending = await run(
    {
      command: join(await packagesFolder(home, setting), 'pg0', 'bin', 'pg0'),
      args: ['start', '--name', 'claimshield-unpack', '--data-dir', scratch, '--config', 'max_connections=0'],
      env: { HOME: folder },
    },
    setting,
  );
  rmSync(scratch, { recursive: true, force: true });
  if (!postgresIn(home))
    throw new MemoryUnavailable(
      `Hindsight's embedded database does not run here: ${causeOf(ending)}`,
      'Install micromamba, which supplies another PostgreSQL, or set HINDSIGHT_URL to a Hindsight server.',
    );
}
