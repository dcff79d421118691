import { expect, test } from 'vitest';
import { daysIn } from './durations';

test.each([
  ['within 48 Hrs', 2],
  ['at least six (6) completed weeks', 42],
  ['Twenty-four months', 720],
  ['2 yrs', 720],
  ['1½ days', 1.5],
  ['5 weeks and 3 days', 38],
  ['twice a day for 6-8 wks', 42],
  ['Rs 4,000 a day', null],
])('%s', (text, days) => expect(daysIn(text)).toBe(days));
