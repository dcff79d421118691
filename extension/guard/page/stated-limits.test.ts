import { expect, test } from 'vitest';
import { sizeStated, typeStated } from './stated-limits';

test.each([
  ['PDF or JPG, max 5 MB', 5_000_000],
  ['Max. file size: 1.5MB', 1_500_000],
  ['PDF · 2 MB', 2_000_000],
  ['File size should not exceed 1,024 KB', 1_024_000],
  ['500 kb or less', 500_000],
  ['JPG, between 20 KB and 200 KB', 200_000],
  ['PDF, minimum 20 KB, maximum 300 KB', 300_000],
  ['Up to 10 MB in all, 2 MB each', 2_000_000],
  ['Up to 2 MB scan.pdf 0.4 MB', 2_000_000],
  ['scan.pdf (412 KB)', null],
  ['Final bill', null],
])('"%s" sets a limit of %s', (words, bytes) => expect(sizeStated(words)).toBe(bytes));

test.each([
  ['', 'Final bill', 'pdf'],
  ['', 'Final bill photo.jpg', 'pdf'],
  ['', 'JPG or PNG only', 'jpg'],
  ['', 'Allowed: .jpg, .pdf', 'pdf'],
  ['image/*', 'PDF', 'jpg'],
  ['.xlsx', '', null],
])('accept="%s" beside "%s" takes %s', (accept, words, type) => expect(typeStated(accept, words)).toBe(type));
