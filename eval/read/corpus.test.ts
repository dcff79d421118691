import { expect, test } from 'vitest';
import { corpus, withoutOlder } from '../known-misses';
import { scoreFolder } from './score';

const { sets, folderOf, knownMisses } = corpus('read');
/** Some sets hold scans of several pages. */
const OCR_TIMEOUT_MS = 300_000;

test.each(withoutOlder(sets, 'set-4'))(
  'the misses in %s are exactly the known ones',
  { timeout: OCR_TIMEOUT_MS },
  async (set) => {
    const { fields, misses } = await scoreFolder(folderOf(set));
    expect(fields).toBeGreaterThan(0);
    expect(misses.map(({ id }) => id).sort()).toEqual(knownMisses(set));
  },
);
