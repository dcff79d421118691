import { expect, test } from 'vitest';
import { BLANK_CLAIM } from './claim';
import { mergeReadings } from './corrections';

const denied = { ...BLANK_CLAIM, status: 'denied', decidedOn: '2026-12-03' };
const letter = { ...denied, reasons: ['waiting_period'], denialText: 'Hernia has a two-year wait.' };
const row = { ...denied, reasons: ['other'], denialText: 'See letter' };

test("a list row that names no ground leaves the letter's", () => {
  expect(mergeReadings(letter, row)).toEqual(letter);
  expect(mergeReadings(letter, { ...row, decidedOn: null })).toEqual(letter);
  expect(mergeReadings(row, letter)).toEqual(letter);
});

test('a later decision gives its own words, known ground or not', () => {
  const later = { ...row, decidedOn: '2026-12-20' };
  expect(mergeReadings(letter, later)).toEqual(later);
});

test("a new decision does not inherit a query's questions", () => {
  const query = { ...BLANK_CLAIM, status: 'query', questions: [{ number: '1', text: 'Send the case papers.' }] };
  expect(mergeReadings(query, letter).questions).toEqual([]);
});
