// Runs one program for as long as the process that started this one lives. The operating system closes our standard
// input when that process ends, even by kill -9, and no portable signal gives the same promise.
import { spawn, spawnSync } from 'node:child_process';
import { openSync, rmSync } from 'node:fs';

const GRACE_MS = 5_000;
const WINDOWS = process.platform === 'win32';
const { command, args, server, user, handOver } = JSON.parse(process.argv[2]);

// What root installs must be readable by the account that runs PostgreSQL. Secrets set their own modes.
process.umask(0o022);
const handed = handOver ? [openSync(handOver, 'r')] : [];
const start = (args, output) =>
  spawn(command, args, { stdio: ['ignore', output, 'inherit', ...handed], windowsHide: true, ...user });

// A server that is left behind keeps the program's output open, so the end of that output is the end of the server.
const child = start(args, server ? 'pipe' : 'inherit');
child.stdout?.on('data', (output) => process.stdout.write(output));
process.stdout.on('error', () => {});
child.on('error', (error) => {
  console.error(error.message);
  process.exit(127);
});
const exited = new Promise((resolve) => child.on('exit', resolve));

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

async function stop() {
  stopping = true;
  if (server) {
    // Until the server has started, its pid file may be an old one, and name some other process.
    if ((await exited) === 0) start(server.stopArgs, 'ignore');
  } else if (WINDOWS) killAll();
  else child.kill();
  setTimeout(killAll, GRACE_MS);
}

process.stdin.on('close', stop).resume();
process.on('SIGTERM', stop).on('SIGINT', stop);
