import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { listen } from '../../server/http/listen';
import { encoderFile, encoderFolder } from './encoder-folder';

const tokenizer = await encoderFile('tokenizer', process.env);
let folder;
let hub;
let env;
let answer;
let calls;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'claimshield-encoder-'));
  calls = 0;
  answer = () => new Response(tokenizer);
  hub = await listen({ fetch: () => answer(++calls) }, 0);
  env = { XDG_CACHE_HOME: folder, HF_ENDPOINT: hub.url };
});

afterEach(async () => {
  await hub.close();
  rmSync(folder, { recursive: true });
});

test('a file is fetched once, and again only if the kept one is damaged', async () => {
  await encoderFile('tokenizer', env);
  await encoderFile('tokenizer', env);
  expect(calls).toBe(1);
  expect(readdirSync(encoderFolder(env))).toEqual(['tokenizer.json']);
  writeFileSync(join(encoderFolder(env), 'tokenizer.json'), '{');
  expect((await encoderFile('tokenizer', env)).equals(tokenizer)).toBe(true);
  expect(calls).toBe(2);
});

test.each([
  [() => new Response('<h1>Sign in to the hospital network</h1>'), 'not the expected one'],
  [() => new Response('', { status: 403 }), 'answered 403'],
])('what is not the pinned file is not kept', async (wrong, cause) => {
  answer = wrong;
  await expect(encoderFile('tokenizer', env)).rejects.toThrow(cause);
  expect(readdirSync(folder)).toEqual([]);
});

test('a chosen folder is used as it is, and the hub is not asked', async () => {
  const chosen = { ...env, CLAIMSHIELD_ENCODER: folder };
  await expect(encoderFile('tokenizer', chosen)).rejects.toThrow('tokenizer.json is missing');
  writeFileSync(join(folder, 'tokenizer.json'), tokenizer);
  expect((await encoderFile('tokenizer', chosen)).equals(tokenizer)).toBe(true);
  expect(calls).toBe(0);
});
