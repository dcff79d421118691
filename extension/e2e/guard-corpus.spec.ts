import { expect, test } from '@playwright/test';
import { scoreForms } from '../../eval/guard/score';
import { corpus, withoutOlder } from '../../eval/known-misses';

const SET_MS = 600_000;
/** Whole sets of real libraries are left to `score-forms.ts`. These trials need only the project's own libraries. */
const SAMPLES = {
  'libraries-1': [
    'dz-queue: failed upload',
    'dz-doctype: complete',
    'ant-deferred: wrong paper',
    'dz-empanel: empanelment',
  ],
};

const { folderOf, knownMisses } = corpus('guard');

for (const set of withoutOlder(['layouts', 'set-1', 'set-2', ...Object.keys(SAMPLES)])) {
  test(`the guard's misses on the forms of ${set} are exactly the known ones`, async () => {
    test.setTimeout(SET_MS);
    const trials = [];
    for await (const trial of scoreForms(folderOf(set), { only: SAMPLES[set], libraries: process.cwd() }))
      trials.push(trial);
    const misses = trials.filter(({ result }) => result !== 'right' && result !== 'early');
    expect(trials).not.toEqual([]);
    const notes = misses.map(({ name, note }) => `${name}: ${note}`).join('\n');
    expect(misses.map(({ name, result }) => `${name}: ${result}`).sort(), notes).toEqual(knownMisses(set));
  });
}
