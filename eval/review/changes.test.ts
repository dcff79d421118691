import { traceLetter } from '@shared/appeals/critic/tracing/trace-letter';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadSet } from './labelled-set';

const SAMPLE = { seed: 18, numRuns: 40 };
const WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const DAY = /\b(\d\d?)(?= (?:Jun|Jul|Aug|Sep|Oct|Nov))/;
const LENGTH = new RegExp(`(?<!-)\\b(${WORDS.join('|')})(?= (?:days|weeks))`);

const { drafts } = await loadSet('eval/cases/review-in-full/set-3');
/** The sentences of sound letters that tell of the patient, each as a letter of its own. */
const sentences = drafts
  .filter(({ label }) => label.verdict === 'approve')
  .flatMap(({ line }) => line.draft.split(/\n|(?<=[a-z]{3}\.) /).map((draft) => ({ ...line, draft })))
  .filter(({ draft }) => draft.endsWith('.') && !/\b(?:your?|kindly|please|request|within)\b/i.test(draft));

const isDoubted = (letter) =>
  traceLetter(letter).sentences.some(({ statements }) =>
    statements.some(({ result }) => result === 'contradicted' || result === 'not_found'),
  );

function changed(words, change) {
  const found = sentences.filter(({ draft }) => words.test(draft));
  const picked = new Set(fc.sample(fc.constantFrom(...found), SAMPLE));
  expect(picked.size).toBeGreaterThan(9);
  return [...picked].map((letter) => ({ ...letter, draft: letter.draft.replace(words, change) }));
}

// Not every change makes a fault that a paper could show, so some always pass.
test.each([
  ['a date', DAY, (day) => (day > 20 ? day - 3 : Number(day) + 3), 0.7],
  [
    'a side',
    /\b(left|right)(?= (?:knee|eye|leg|tibia|breast|ureter|kidney|side|lower))/,
    (side) => (side === 'left' ? 'right' : 'left'),
    0.7,
  ],
  ['a length of time', LENGTH, (word) => WORDS[(WORDS.indexOf(word) + 4) % WORDS.length], 0.45],
  ['a reading', /\b\d(?=\d?,\d{3}\b|\.\d\b)/, (digit) => ((Number(digit) + 2) % 9) + 1, 0.7],
])('%s that is changed in a sound sentence is mostly caught', (_, words, change, least) => {
  const letters = changed(words, change);
  expect(letters.filter(isDoubted).length / letters.length).toBeGreaterThanOrEqual(least);
});

test.each([
  ['a date is written as an ordinal', /\b([4-9]|1\d)(?= (?:Jun|Jul|Aug|Sep|Oct|Nov))/, (day) => `${day}th`],
  ['a month is shortened', /(?<=\d )(August|September|October)/, (month) => month.slice(0, 3)],
  ['a length of time is put in figures', LENGTH, (word) => WORDS.indexOf(word) + 2],
  ['the patient is not called he or she', /^(She|He)\b/, () => 'The patient'],
])('nothing is doubted when %s', (_, words, change) =>
  expect(
    changed(words, change)
      .filter(isDoubted)
      .map(({ draft }) => draft),
  ).toEqual([]),
);
