import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { labelsIn, missesIn } from './score';

const CASES = 'eval/cases/classify';

/** The files of each set that are classified otherwise than labelled, each with the reason. */
const KNOWN_MISSES = {
  'set-4': {
    'discharge summary.txt': "Only a scanner's stamp can be read, as on a handwritten page, so the name is believed.",
  },
  untitled: { 's28.txt': "A summary's second page that is little but test results is taken for their report." },
};

it.each(readdirSync(CASES))('misses in %s only what is listed', async (set) => {
  const misses = await missesIn(join(CASES, set), labelsIn(join(CASES, set)));
  expect(misses.map(({ file }) => file)).toEqual(Object.keys(KNOWN_MISSES[set] ?? {}));
});
