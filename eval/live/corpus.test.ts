import { expect, test } from 'vitest';
import { corpus, withoutOlder } from '../known-misses';
import { scoreSet } from './score-set';

const { sets, folderOf, knownMisses } = corpus('live');
/** The first run installs a set's libraries. */
const TIMEOUT_MS = 900_000;
/** Each library draws two pages. Without `ALL_SETS`, only its first is read. */
const ONLY = process.env.ALL_SETS ? '' : '-a.html';

test.each(withoutOlder(sets.filter((set) => set.startsWith('set-'))))(
  'the misses in %s are exactly the known ones',
  { timeout: TIMEOUT_MS },
  async (set) => {
    const { fields, misses, lostSilently, falseAlarms } = await scoreSet(folderOf(set), ONLY);
    const found = [
      ...misses.map(({ id }) => id),
      ...lostSilently.map((claim) => `${claim} lost`),
      ...falseAlarms.map((alarm) => `${alarm.split(':')[0]} false alarm`),
    ];
    expect(fields).toBeGreaterThan(0);
    expect(found.sort()).toEqual(knownMisses(set).filter((miss) => miss.includes(ONLY)));
  },
);
