import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { corpus, withoutOlder } from '../known-misses';
import { registersIn, scoreClaims } from './score-claims';

const { sets, folderOf, knownMisses } = corpus('claim-registers');

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-12-31T12:00:00+05:30') }));
afterEach(() => vi.useRealTimers());

test.each(withoutOlder(sets))(
  'the registers of all claims that are missed in %s are exactly the known ones',
  { timeout: 60_000 },
  async (set) => {
    const missed = {};
    expect(registersIn(folderOf(set))).toHaveLength(8);
    for (const name of registersIn(folderOf(set))) {
      const { verdict, details } = await scoreClaims(folderOf(set), name);
      if (verdict !== 'right') missed[name] = details[0];
    }
    expect(Object.keys(missed).sort(), JSON.stringify(missed)).toEqual(knownMisses(set));
  },
);
