import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ID, EXTENSION_KEY } from '@shared/api/version';
import { expect, test } from 'vitest';

const BUILD = '.output/chrome-mv3';
const read = (name) => readFileSync(join(BUILD, name), 'utf8');
const manifest = JSON.parse(read('manifest.json'));

test('the built extension asks for the fewest permissions, and for no site until one is switched on', () => {
  expect(manifest.permissions.sort()).toEqual([
    'activeTab',
    'alarms',
    'offscreen',
    'scripting',
    'sidePanel',
    'storage',
    'unlimitedStorage',
  ]);
  for (const key of ['host_permissions', 'content_scripts', 'externally_connectable'])
    expect(manifest).not.toHaveProperty(key);
  expect(Object.keys(manifest.icons)).toEqual(['16', '32', '48', '128']);
});

test("it has the package's version, and a key that gives the id which policies name", () => {
  // A clone that once built 0.1.0 keeps that build's id.
  if (manifest.key || process.env.CI) expect(manifest.key).toBe(EXTENSION_KEY);
  const digits = createHash('sha256').update(EXTENSION_KEY, 'base64').digest('hex').slice(0, 32);
  const id = Array.from(digits, (digit) => 'abcdefghijklmnop'[Number.parseInt(digit, 16)]).join('');
  expect([id, EXTENSION_ID]).toEqual(Array(2).fill('ioioakkhmgnmmkldgdofgnbkdlgnhana'));
  expect(manifest.version).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test('it can run no remote code', () => {
  expect(manifest.content_security_policy.extension_pages).toBe(
    "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'",
  );
  const pages = readdirSync(BUILD).filter((name) => name.endsWith('.html'));
  expect(pages).toContain('sidepanel.html');
  for (const page of pages) expect(read(page)).not.toMatch(/(?:src|href)="(?:https?:)?\/\//);
});
