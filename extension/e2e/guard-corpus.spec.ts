import { expect, test } from '@playwright/test';
import { scoreForms } from '../../eval/guard/score';
import { corpus } from '../../eval/known-misses';

const SET_MS = 600_000;
/** A whole set of real libraries takes too long for every run. */
const SAMPLES = {
  'libraries-1': ['dz-slots: failed upload', 'dz-queue: failed upload', 'fp-all: wrong paper', 'fp-pages: incomplete', 'uppy-dash: complete'],
};

const { sets, folderOf, knownMisses } = corpus('guard');

// guard-paths.spec.ts drives the ways of sending.
for (const set of sets.filter((name) => name !== 'submit-paths')) {
  test(`the guard's misses on the forms of ${set} are exactly the known ones`, async () => {
    test.setTimeout(SET_MS);
    const trials = [];
    for await (const trial of scoreForms(folderOf(set), { only: SAMPLES[set] })) trials.push(trial);
    const misses = trials.filter(({ result }) => result !== 'right' && result !== 'early');
    expect(trials).not.toEqual([]);
    const notes = misses.map(({ name, note }) => `${name}: ${note}`).join('\n');
    expect(misses.map(({ name, result }) => `${name}: ${result}`).sort(), notes).toEqual(knownMisses(set));
  });
}
