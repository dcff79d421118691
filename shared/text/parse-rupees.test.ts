import fc from 'fast-check';
import { expect, test } from 'vitest';
import { percentIn } from './numbers';
import { findRupees, parseRupees, sumsIn, unsigned } from './parse-rupees';
import { formatRupees } from './rupees';
import { writeInFull } from './write-in-full';

test.each([
  ['Rs.1,45,000/-', 14_500_000],
  ['145000.00', 14_500_000],
  ['INR 145,000', 14_500_000],
  ['₹ 1.45 lakh', 14_500_000],
  ['₹१,४५,०००', 14_500_000],
  ['1,45,000 (Rupees One Lakh Forty Five Thousand only)', 14_500_000],
  ['40,250.5', 4_025_050],
  ['Rs 50 thousand', 5_000_000],
  ['Rs. 1.2 crore', 1_200_000_000],
  ['0', 0],
  ['05/08/2026', null],
  ['10%', null],
  ['12,34', null],
  ['-500', null],
  ['3 days', null],
  ['', null],
])('%s', (text, paise) => expect(parseRupees(text)).toBe(paise));

test('in a sentence only marked sums are money', () => {
  const sums = findRupees('Claim 48116092 for Rs. 52,960/- had 42,000 platelets; 9,000/- was cut.');
  expect(sums.map(({ paise }) => paise)).toEqual([5_296_000, 900_000]);
});

test('every sum that we print reads back', () => {
  const roundTrip = fc.property(fc.nat(2_000_000_000), (paise) => parseRupees(formatRupees(paise)) === paise);
  fc.assert(roundTrip, { seed: 1 });
});

test('any text gives whole paise or nothing', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123456789,.₹ /-lakhRs') });
  fc.assert(
    fc.property(text, (words) => Number.isSafeInteger(parseRupees(words) ?? 0)),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['Room rent  4  8,000  32,000', [8000, 32_000]],
  ['Room rent 4000 x 3  12000.00', [4000, 12_000]],
  ['got 45 hazar of 1.2 lakh', [45_000, 120_000]],
  ['Surgeon 145000, of which 45,000 was paid', [145_000, 45_000]],
  ['Room Rent(999311)  4,000.00', [4000]],
  ['Room Rent (999311)', []],
  ['Stent  90189099  1  38,000', [38_000]],
  ['Bed  9993  2  1500.00  3000.00', [1500, 3000]],
  ['HSN 3004, batch no. 44120, 500 ml, 100% on 05/08/2026 for 180 days', []],
])('the sums in %j', (text, rupees) => expect(sumsIn(text).map((paise) => paise / 100)).toEqual(rupees));

test.each(['-1,500', '− 1,500', '(-) 1,500', '(1,500)', '(Rs. 1,500/-)', 'Rs. (1,500.00)', '₹ -1,500', '- Rs 1,500'])(
  '%s takes a sum off',
  (text) => expect(parseRupees(unsigned(text))).toBe(150_000),
);

test.each(['1,500/-', '-', '(see note 2)', '1,500 (10%)'])('%s has no minus', (text) =>
  expect(unsigned(text)).toBe(text),
);

test('the paise of a sum in words are not rupees', () => {
  const words = 'Rupees Eighty Seven Thousand Four Hundred and Fifty and Sixty Five Paise only';
  expect(writeInFull(`We have paid ${words}.`)).toBe('We have paid Rs 87450.65.');
});

test.each([
  ['up to 100% of the sum insured', 100],
  ['co-pay 12.5 per cent', 12.5],
  ['no share', null],
])('the percentage in "%s"', (text, percent) => expect(percentIn(text)).toBe(percent));
