import { expect, test } from 'vitest';
import { corpus } from '../known-misses';
import { judgeRefusal, scoreRegisters } from './score';

const { sets, folderOf, knownMisses } = corpus('registers');

test.each(sets)('the registers misread in %s are exactly the known ones', async (set) => {
  const scored = await scoreRegisters(folderOf(set));
  const misses = scored.filter(({ verdict }) => verdict === 'misread' || verdict === 'wrongly refused');
  expect(scored).not.toEqual([]);
  expect(misses.map(({ file }) => file).sort()).toEqual(knownMisses(set));
});

const date = { line: 11, cause: 'the date of decision "31/06/2026" is not one real date.' };
const insurer = { line: 11, cause: 'the insurer "Star" is not known.' };

test.each([
  ['the labelled cell', [date], 'refused as labelled'],
  ['another row', [{ ...date, line: 12 }], 'wrongly refused'],
  ['another cell of the row', [insurer], 'wrongly refused'],
  ['a sound cell as well', [date, insurer], 'wrongly refused'],
  ['nothing', [], 'misread'],
])('blaming %s', (_, faults, verdict) => {
  expect(judgeRefusal(faults, 'Row 11 (claim 70857): the decision date 31/06/2026 does not exist.')).toBe(verdict);
});
