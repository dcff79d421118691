import { spawn } from 'node:child_process';
import { parse } from 'node:path';
import { createInterface } from 'node:readline';
import which from 'which';
import { packaged } from '../../platform/package-root';

/** What every program that we start needs to know. Aborting the signal stops the program. */
export interface Setting {
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  /** Receives all that the program prints. */
  record: (output: string) => void;
  /** Gives the part of a printed line that may be kept. */
  sift?: (line: string) => string;
}

export interface Program {
  command: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  /** For a program that starts a server and leaves. It counts as running until that server ends. */
  server?: { stopArgs: string[]; pidFile: string };
  user?: { uid: number; gid: number };
  /** A folder that the program receives, already open, as descriptor 3. */
  handOver?: string;
}

export interface Ending {
  ok: boolean;
  /** The last of what it printed. */
  output: string;
}

const KEPT_CHARACTERS = 4_000;
const CAUSE_CHARACTERS = 300;

export const asset = (name: string): string => packaged(`backend/memory/server/assets/${name}`);

/** Runs a program that cannot outlive this process, and resolves when it ends. */
export function run(program: Program, setting: Setting): Promise<Ending> {
  const { env, ...tethered } = program;
  if (setting.signal.aborted) return Promise.resolve({ ok: false, output: 'Stopped.' });
  const tether = spawn(process.execPath, [asset('tether.mjs'), JSON.stringify(tethered)], {
    env: { ...setting.env, ...env },
    // Any account may enter the root folder, and no project's settings are picked up there.
    cwd: parse(process.execPath).root,
    detached: true,
    windowsHide: true,
  });
  let output = '';
  for (const stream of [tether.stdout, tether.stderr])
    createInterface({ input: stream }).on('line', (line) => {
      const kept = setting.sift ? setting.sift(line) : line;
      if (!kept) return;
      output = `${output}${kept}\n`.slice(-KEPT_CHARACTERS);
      setting.record(`${kept}\n`);
    });
  const stop = () => tether.stdin.destroy();
  setting.signal.addEventListener('abort', stop);
  tether.on('exit', () => killGroup(tether.pid));

  return new Promise((resolve) => {
    tether.on('error', (error) => resolve({ ok: false, output: error.message }));
    tether.on('close', async (code, killedBy) => {
      setting.signal.removeEventListener('abort', stop);
      // A server leaves the tether's group, and so outlives a tether that was killed.
      if (killedBy && program.server)
        await run({ ...program, args: program.server.stopArgs, server: undefined }, setting);
      resolve({ ok: code === 0, output });
    });
  });
}

/** Covers the one case that a tether cannot: its own sudden death. */
function killGroup(leader: number | undefined) {
  try {
    if (leader) process.kill(-leader, 'SIGKILL');
  } catch {
    // The group is empty, as it should be.
  }
}

/** The line of a program's output most likely to say why it failed. */
export function causeOf({ output }: Ending): string {
  const lines = output.split('\n').flatMap((line) => line.trim() || []);
  const cause = lines.findLast((line) => /error|fatal|critical|no space|denied/i.test(line)) ?? lines.at(-1);
  // A package index's address may carry a password.
  return (cause ?? 'it stopped without a word').replace(/\/\/[^\s/@]+@/g, '//').slice(0, CAUSE_CHARACTERS);
}

export async function mustRun(program: Program, setting: Setting): Promise<string> {
  const ending = await run(program, setting);
  if (!ending.ok) throw new Error(causeOf(ending));
  return ending.output;
}

export const isInstalled = (command: string, { env }: Setting): boolean =>
  which.sync(command, { path: env.PATH, nothrow: true }) !== null;
