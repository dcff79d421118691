import { expect, test } from 'vitest';
import { findResultWording } from './results';

test.each([
  ['Denial not upheld', 'overturned'],
  ["Didn't win", 'rejected'],
  ['Won’t pay', 'rejected'],
  ["Rejection wasn't overturned", 'rejected'],
  ['Rejected - no part payment', 'rejected'],
  ['Paid in full less 10% TDS', 'overturned'],
  ['Paid 60%', 'partial'],
  ['Could not be overturned', null],
  ['Not a favourable order', null],
])('"%s" is %s', (text, wording) => expect(findResultWording(text)).toBe(wording));
