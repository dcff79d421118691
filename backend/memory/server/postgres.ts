import { chownSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { mustRun, type Program, type Setting } from './child';
import { isOpenToAll, isRoot } from './postgres-programs';

export interface Cluster {
  /** The folder with PostgreSQL's `bin` and `lib`. */
  programs: string;
  folder: string;
  password: string;
}

const USER = 'hindsight';
const CONNECT_TIMEOUT_MS = 2_000;
/** After a power cut the server first replays its log. */
const RECOVERY_TIMEOUT_S = 3_600;

/** PostgreSQL refuses to run as root, which therefore hands it to `nobody`. */
async function launcher({ programs, folder }: Cluster, setting: Setting) {
  const id = async (flag: string) => Number(await mustRun({ command: 'id', args: [flag, 'nobody'] }, setting));
  const user = isRoot() ? { uid: await id('-u'), gid: await id('-g') } : undefined;
  // `nobody` cannot walk through /root or a private temporary folder, but can use a folder that was opened for it.
  const handOver = user && !isOpenToAll(join(folder, '..')) ? folder : undefined;
  const pathOf = (name: string) => join(handOver ? '/proc/self/fd/3' : folder, name);
  return {
    own: (path: string) => user && chownSync(path, user.uid, user.gid),
    pathOf,
    program: (name: string, args: string[]): Program => ({
      command: join(programs, 'bin', name),
      args,
      env: { LD_LIBRARY_PATH: join(programs, 'lib'), LC_ALL: 'C', PGDATA: pathOf('data') },
      user,
      handOver,
    }),
  };
}

/** Creates the cluster on first use, and returns the program that serves it on loopback. */
export async function postgresServer(cluster: Cluster, port: number, setting: Setting): Promise<Program> {
  const { own, pathOf, program } = await launcher(cluster, setting);
  const inside = (name: string) => join(cluster.folder, name);
  if (!existsSync(inside('data'))) {
    rmSync(cluster.folder, { recursive: true, force: true });
    mkdirSync(cluster.folder, { mode: 0o700 });
    writeFileSync(inside('password'), cluster.password, { mode: 0o600 });
    own(cluster.folder);
    own(inside('password'));
    const access = [`--username=${USER}`, `--pwfile=${pathOf('password')}`, '--auth=scram-sha-256'];
    await mustRun(program('initdb', [pathOf('unfinished'), ...access, '--encoding=UTF8', '--locale=C']), setting);
    rmSync(inside('password'));
    renameSync(inside('unfinished'), inside('data'));
  }
  const settings = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    // A failed statement would otherwise be logged with the claim's text in it.
    log_min_error_statement: 'panic',
    log_error_verbosity: 'terse',
    log_checkpoints: 'off',
    // A file of the log that is kept for reuse still holds the rows of erased patients.
    wal_recycle: 'off',
  };
  const flags = Object.entries(settings).flatMap(([name, value]) => ['-o', `--${name}=${value}`]);
  // On Windows the server refuses an administrator, whose rights pg_ctl gives up, and only pg_ctl can stop it cleanly.
  const start = program('pg_ctl', ['start', '--silent', `--timeout=${RECOVERY_TIMEOUT_S}`, ...flags]);
  return {
    ...start,
    server: { stopArgs: ['stop', '--silent', '--no-wait', '--mode=fast'], pidFile: inside('data/postmaster.pid') },
  };
}

export const databaseUrl = (password: string, port: number): string =>
  `postgresql://${USER}:${password}@127.0.0.1:${port}/postgres`;

export async function acceptsConnections(url: string): Promise<boolean> {
  const client = new pg.Client({ connectionString: url, ssl: false, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  client.on('error', () => {});
  try {
    await client.connect();
    return true;
  } catch {
    return false;
  } finally {
    await client.end();
  }
}
