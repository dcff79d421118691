import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface, type Interface } from 'node:readline';
import { build } from 'esbuild';
import type { DeskData } from '../backend/memory/stores';
import type {} from '../backend/platform/folder/data-folder';
import { packaged } from '../backend/platform/package-root';
import { addPerson } from '../backend/platform/people/people';
import { startSession } from '../backend/platform/people/sessions';
import manifest from '../package.json' with { type: 'json' };

const MANY_FILES = ['kysely', 'zod', 'jose', 'hono', 'stdnum'];

/** Today's source as one program, which starts several times sooner than it does through a TypeScript loader. */
export async function bundleCommand(): Promise<{ program: string; remove(): void }> {
  // Two folders below the package, where the released bundle is.
  mkdirSync(packaged('.cache'), { recursive: true });
  const outdir = mkdtempSync(packaged('.cache/command-'));
  const external = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }).filter(
    (name) => !MANY_FILES.includes(name),
  );
  const entryPoints = [packaged('backend/cli/claimshield.ts')];
  await build({
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    external,
    platform: 'node',
    format: 'esm',
  });
  return { program: join(outdir, 'claimshield.js'), remove: () => rmSync(outdir, { recursive: true, force: true }) };
}

export interface Served {
  /** What it prints. */
  lines: Interface;
  /** Its address once it is ready, or `null` if it ended first. */
  url: Promise<string | null>;
  kill(): Promise<unknown>;
}

/** Runs a program that prints a line of JSON with its `url`, as `serve --json` does. */
export function startServer(args: string[], env: NodeJS.ProcessEnv = {}): Served {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, DATABASE_URL: '', CLAIMSHIELD_RECOVERY: packaged('.cache/recovery'), ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const lines = createInterface(child.stdout);
  const url = new Promise<string | null>((resolve) => {
    lines
      .on('line', (line) => line.includes('"url"') && resolve(JSON.parse(line).url))
      .on('close', () => resolve(null));
  });
  return { lines, url, kill: () => Promise.all([ended, child.kill('SIGKILL')]) };
}

export const serveArguments = (program: string, data: string): string[] => [
  ...[program, 'serve', '--data', data],
  ...['--port', '0', '--no-hindsight', '--json'],
];

/** The token of a new clerk at a desk. */
export const newClerk = ({ ledger, operator }: DeskData, username: string, desk = operator.desk): Promise<string> =>
  ledger.write(operator, async (change) => {
    const clerk = await addPerson(change, { username, name: username, desk, roles: ['clerk'] }, '');
    return (await startSession(change, clerk.id)).token;
  });
