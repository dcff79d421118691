// Runs one program for as long as the process that started this one lives. The operating system closes our standard
// input when that process ends, even by kill -9, and no portable signal gives the same promise.
import { spawn, spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';

const GRACE_MS = 5_000;
const { command, args, stopSignal, user, handOver } = JSON.parse(process.argv[2]);

// What root installs must be readable by the account that runs PostgreSQL. Secrets set their own modes.
process.umask(0o022);
const stdio = ['ignore', 'inherit', 'inherit', ...(handOver ? [openSync(handOver, 'r')] : [])];
const child = spawn(command, args, { stdio, windowsHide: true, ...user });
child.on('error', (error) => {
  console.error(error.message);
  process.exit(127);
});

let stopping = false;
child.on('exit', (code) => (stopping ? killAll() : process.exit(code ?? 1)));

/** This process leads a group of its own, so the program's children go with it. */
function killAll() {
  if (process.platform !== 'win32') process.kill(-process.pid, 'SIGKILL');
  spawnSync('taskkill', ['/pid', String(process.pid), '/t', '/f'], { windowsHide: true });
}

function stop() {
  stopping = true;
  if (process.platform === 'win32') return killAll();
  child.kill(stopSignal);
  setTimeout(killAll, GRACE_MS);
}

process.stdin.on('close', stop).resume();
process.on('SIGTERM', stop).on('SIGINT', stop);
