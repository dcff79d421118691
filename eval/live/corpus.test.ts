import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scoreSet } from './score-set';

const corpus = fileURLToPath(new URL('../cases/live', import.meta.url));
const knownMisses = JSON.parse(readFileSync(join(corpus, 'known-misses.json'), 'utf8'));
const sets = readdirSync(corpus).filter((name) => !name.includes('.'));
/** The first run installs a set's libraries. */
const TIMEOUT_MS = 900_000;

test.each(sets)('the misses in %s are exactly the known ones', { timeout: TIMEOUT_MS }, async (set) => {
  const { fields, misses, lostSilently, falseAlarms } = await scoreSet(join(corpus, set));
  const found = [
    ...misses.map(({ id }) => id),
    ...lostSilently.map((claim) => `${claim} lost`),
    ...falseAlarms.map((alarm) => `${alarm.split(':')[0]} false alarm`),
  ];
  expect(fields).toBeGreaterThan(0);
  expect(found.sort()).toEqual(Object.keys(knownMisses[set] ?? {}).sort());
});
