import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, it } from 'vitest';
import { causeOf, run } from './child';

const LISTENS = `require('net').createServer().listen(0, '127.0.0.1', function () { console.log(this.address().port) })`;
/** A program that does its work in a child of its own, as installers do. */
const HAS_A_CHILD = `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(LISTENS)}], { stdio: 'inherit' })`;
const program = { command: process.execPath, args: ['-e', HAS_A_CHILD] };

/** Resolves with a promise that the listening process keeps until it dies. */
async function holdOn(port) {
  const socket = connect(Number(String(port)), '127.0.0.1').on('error', () => {});
  await once(socket, 'connect');
  return { died: new Promise((resolve) => socket.resume().on('close', () => resolve(true))) };
}

it('leaves no program, nor its children, after its owner is killed outright', async () => {
  const script = `
    const { run } = await import(${JSON.stringify(new URL('child.ts', import.meta.url).href)});
    run(${JSON.stringify(program)}, { env: process.env, signal: new AbortController().signal, record: console.log });`;
  const owner = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
    env: { ...process.env, FORCE_COLOR: '0' },
  });
  const { died } = await holdOn(await once(owner.stdout, 'data'));
  owner.kill('SIGKILL');
  expect(await died).toBe(true);
});

it('stops a program when told to', async () => {
  const stop = new AbortController();
  const ending = await run(program, { env: process.env, signal: stop.signal, record: () => stop.abort() });
  expect(ending.ok).toBe(false);
});

it('names a missing program', async () => {
  const setting = { env: process.env, signal: new AbortController().signal, record() {} };
  expect(causeOf(await run({ command: 'no-such-program', args: [] }, setting))).toMatch(/no-such-program ENOENT/);
});

it("picks the error from a program's output, without any password", () => {
  const output = 'Collecting\nERROR: no route to https://it:secret@mirror.test/simple\n[notice] bye\n';
  expect(causeOf({ ok: false, output })).toBe('ERROR: no route to https://mirror.test/simple');
});
