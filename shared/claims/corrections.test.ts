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

test("a second query keeps neither the first one's questions nor its day to reply by", () => {
  const query = { ...BLANK_CLAIM, status: 'query' };
  const questions = [{ number: '1', text: 'Send the case papers.' }];
  const first = {
    ...query,
    decidedOn: '2026-12-03',
    replyBy: '2026-12-10',
    denialText: '1. Send the case papers.',
    questions,
  };
  const second = { ...query, decidedOn: '2026-12-20', denialText: 'Send the implant invoice.' };
  expect(mergeReadings(first, second)).toEqual(second);
  expect(mergeReadings(first, { ...query, decidedOn: '2026-12-04' })).toMatchObject({
    questions,
    replyBy: '2026-12-10',
  });
});
