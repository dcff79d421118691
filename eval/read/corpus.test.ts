import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scoreFolder } from './score';

const corpus = fileURLToPath(new URL('../cases/read', import.meta.url));
const knownMisses = JSON.parse(readFileSync(join(corpus, 'known-misses.json'), 'utf8'));
const sets = readdirSync(corpus).filter((name) => !name.includes('.'));

test.each(sets)('the misses in %s are exactly the known ones', async (set) => {
  const { fields, misses } = await scoreFolder(join(corpus, set));
  expect(fields).toBeGreaterThan(0);
  expect(misses.map(({ id }) => id).sort()).toEqual(Object.keys(knownMisses[set] ?? {}).sort());
});
