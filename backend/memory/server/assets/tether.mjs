// Runs one program for as long as the process that started this one lives. The operating system closes our standard
// input when that process ends, even by kill -9, and no portable signal gives the same promise.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { openSync, rmSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const GRACE_MS = 5_000;
const POLL_MS = 100;
const WINDOWS = process.platform === 'win32';
const { command, args, server, user, handOver } = JSON.parse(process.argv[2]);

// What root installs must be readable by the account that runs PostgreSQL. Secrets set their own modes.
process.umask(0o022);
const handed = handOver ? [openSync(handOver, 'r')] : [];
const start = (args, output) =>
  spawn(command, args, { stdio: ['ignore', output, 'inherit', ...handed], windowsHide: true, ...user });

// A server that is left behind keeps the program's output open, so the end of that output is the end of the server.
const startedAt = Date.now();
const child = start(args, server ? 'pipe' : 'inherit');
child.stdout?.on('data', (output) => process.stdout.write(output));
process.stdout.on('error', () => {});
child.on('error', (error) => {
  console.error(error.message);
  process.exit(127);
});

let stopping = false;
child.on('close', (code) => {
  // A server that crashed is not our child to reap, and while it is a zombie its pid file would bar the next one.
  if (server && code === 0 && !WINDOWS) rmSync(server.pidFile, { force: true });
  if (stopping) killAll();
  else process.exit(code ?? 1);
});

/** This process leads a group of its own, so the program's children go with it. */
function killAll() {
  if (!WINDOWS) process.kill(-process.pid, 'SIGKILL');
  spawnSync('taskkill', ['/pid', String(process.pid), '/t', '/f'], { windowsHide: true });
}

/** Until the server has written its pid file, that may be an old one, and name some other process. */
const hasOwnPidFile = () =>
  child.exitCode === 0 || statSync(server.pidFile, { throwIfNoEntry: false })?.mtimeMs > startedAt;

/** A server may replay its log for many minutes, so this does not wait for it to be ready. */
async function stopServer() {
  while (!hasOwnPidFile() || (await once(start(server.stopArgs, 'ignore'), 'exit'))[0] !== 0) await sleep(POLL_MS);
}

async function stop() {
  stopping = true;
  if (server) await stopServer();
  else if (WINDOWS) killAll();
  else child.kill();
  setTimeout(killAll, GRACE_MS);
}

process.stdin.on('close', stop).resume();
process.on('SIGTERM', stop).on('SIGINT', stop);
