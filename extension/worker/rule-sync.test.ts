import { newSigningKeys, signBundle } from '@shared/rules/bundle';
import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { acceptBundle, ensureRules } from './rule-sync';

vi.mock('webextension-polyfill', async () => ({ default: (await import('wxt/testing/fake-browser')).fakeBrowser }));

const keys = await newSigningKeys();
const bundle = (version, desk = 'hyd_01') => ({
  desk,
  version,
  issuedAt: '2026-12-01T00:00:00Z',
  rules: [],
  profiles: [],
});
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const stored = async () => (await fakeBrowser.storage.local.get('rulebook')).rulebook;
const good = await signBundle(bundle(5), keys.privateJwk);

beforeEach(() => fakeBrowser.reset());

test('a PC with no bundle gets the starter rules, which never replace a bundle', async () => {
  await ensureRules();
  expect((await stored()).rules.length).toBeGreaterThan(2);
  await acceptBundle(good, keys.publicJwk, 'hyd_01');
  await ensureRules();
  expect(await stored()).toMatchObject({ version: 5, rules: [] });
});

test.each([
  ['unsigned', `${encoded({ alg: 'none' })}.${encoded(bundle(6))}.`, 'unsigned'],
  ['altered', good.replace(/\..*\./, `.${encoded(bundle(6))}.`), 'altered'],
  ['signed by another key', await signBundle(bundle(6), (await newSigningKeys()).privateJwk), 'another'],
  ["another desk's", await signBundle(bundle(6, 'pune_01'), keys.privateJwk), "another desk's"],
  ['older', await signBundle(bundle(4), keys.privateJwk), 'already has 5'],
])('a bundle that is %s is refused, and the last good one stays', async (_, jws, cause) => {
  await acceptBundle(good, keys.publicJwk, 'hyd_01');
  await expect(acceptBundle(jws, keys.publicJwk, 'hyd_01')).rejects.toThrow(cause);
  expect((await stored()).version).toBe(5);
});

test('a desk that was restored from a backup is followed from its next change of rules', async () => {
  await acceptBundle(good, keys.publicJwk, 'hyd_01');
  const afterRestore = { ...bundle(4), issuedAt: '2026-12-02T00:00:00Z' };
  await acceptBundle(await signBundle(afterRestore, keys.privateJwk), keys.publicJwk, 'hyd_01');
  expect((await stored()).version).toBe(4);
});
