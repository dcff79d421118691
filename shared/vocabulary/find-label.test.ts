import { expect, test } from 'vitest';
import { findLabel, guessLabel } from './find-label';

test.each([
  ['Sum demanded', 'claimed'],
  ['Amount raised', 'claimed'],
  ['Net Sanctd', 'approved'],
  ['Insurer agreed to pay', 'approved'],
  ['Dschg. Dt', 'discharged'],
  ['Start of stay', 'admitted'],
  ['Actual DOA', 'admitted'],
  ["Insurer's reason", 'reason'],
  ['CaseUid', 'claimNumber'],
])('%s is in no list, and is known by the senses of its words', (label, field) => {
  expect(findLabel(label)?.field).toBe(field);
});

test.each(['In progress', 'Card amount', 'Lodged on', 'Cataract, left eye'])('%s is no label', (words) => {
  expect(findLabel(words)).toBeNull();
  expect(guessLabel(words)).toBeNull();
});

test('a guess passes over a word that it does not know, but not one that changes the sense', () => {
  expect(guessLabel('LOSS_PAID')).toBe('settled');
  expect(guessLabel('Deposit paid')).toBe('other');
});
