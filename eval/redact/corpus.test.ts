import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scoreRedaction } from './score';

const CASES = 'eval/cases/redact';

it.each(readdirSync(CASES))('leaks nothing and loses nothing in %s', (set) => {
  const { lines, misses } = scoreRedaction(join(CASES, set));
  expect(lines).toBeGreaterThan(0);
  expect(misses).toEqual([]);
});
