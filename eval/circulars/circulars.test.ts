import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import knownMisses from '../cases/circulars/known-misses.json' with { type: 'json' };
import { scoreSet } from './score';

const CASES = 'eval/cases/circulars';

test.each(readdirSync(CASES).filter((name) => name.startsWith('set-')))(
  '%s is read as written, but for its known misses',
  (set) => {
    const missed = scoreSet(`${CASES}/${set}`).filter(({ grade }) => grade !== 'as written');
    expect(Object.fromEntries(missed.map(({ file, grade }) => [file, grade]))).toEqual(knownMisses[set] ?? {});
  },
);
