import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, formatDay } from './dates';
import { findDays, parseDay } from './parse-day';

test.each([
  '05-Aug-2026',
  '05/08/2026 14:30:00',
  '5th August, 2026',
  '05-Aug-26 07:40',
  '05.08.26',
  'Aug 5, 2026',
  '2026-08-05T10:00',
  '५ अगस्त २०२६',
])('reads %s', (text) => expect(parseDay(text)).toBe('2026-08-05'));

test.each([
  '31/02/2026',
  '08/13/2026',
  '00/01/2026',
  'P/181213/01/2026/014455',
  'IP/26/10/2026',
  '5 Aug 14:30',
  '145000.00',
])('%s is no date', (text) => expect(parseDay(text)).toBeNull());

test('any day, written in any form, is found in its place', () => {
  const forms = [(day) => day, formatDay, (day) => day.split('-').reverse().join('/')];
  const found = fc.property(fc.nat(15_000), fc.constantFrom(...forms), (offset, write) => {
    const day = addDays('2000-01-01', offset);
    expect(findDays(`On ${write(day)}, at noon`)).toEqual([{ day, start: 3, end: 3 + write(day).length }]);
  });
  fc.assert(found, { seed: 1, numRuns: 500 });
});
