import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSentences, sentencesOf } from './sentences';

const split = (text, maxLength) => findSentences(text, maxLength).map(({ start, end }) => text.slice(start, end));

test.each([
  ['Dr. N. Sample billed Rs. 500 on claim no. AB/12. ', 'It was paid.'],
  ['Fever was 102 F. ', 'She had Inj. ceftriaxone i.v. twice.'],
  ['Bleeding: no. ', 'she went home'],
  ['दावा अस्वीकृत है। ', 'राशि रु. 500 है।'],
  ['Surgeon fee .... 38,000\n', 'Drugs .... 20,000'],
  ['She was brought in at night and was found to have a\nfracture of the wrist.\n', 'Age: 52'],
  ['Dear Sir,\n', 'The claim is payable.'],
])('%j ends before %j', (first, second) => expect(split(first + second)).toEqual([first.trim(), second]));

test('in running prose a line break means nothing', () =>
  expect(sentencesOf('Not\nPayable. See\nClause 4')).toEqual(['Not Payable.', 'See Clause 4']));

test('no character is lost, however long the sentence', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab .,\n\f'), maxLength: 80, size: 'max' });
  const keepsAll = (words) => split(words, 9).join('').replace(/\s/g, '') === words.replace(/\s/g, '');
  fc.assert(fc.property(text, keepsAll), { seed: 1, numRuns: 500 });
});
