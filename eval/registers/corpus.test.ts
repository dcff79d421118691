import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scoreRegisters } from './score';

const CASES = 'eval/cases/registers';

/** The registers of each set that are read otherwise than labelled, each with the reason. */
const KNOWN_MISSES = {};

it.each(readdirSync(CASES))('misses in %s only what is listed', async (set) => {
  const scored = await scoreRegisters(join(CASES, set));
  const misses = scored.filter(({ verdict }) => verdict === 'misread' || verdict === 'wrongly refused');
  expect(scored).not.toEqual([]);
  expect(misses.map(({ file }) => file)).toEqual(Object.keys(KNOWN_MISSES[set] ?? {}));
});
