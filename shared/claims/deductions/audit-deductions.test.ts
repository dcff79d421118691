import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rupeesOf } from '../../text/rupees';
import { auditDeductions } from './audit-deductions';
import { findListedItem } from './find-listed-item';

const line = (item, billed, deducted = null, wording = null) => ({
  item,
  billedPaise: billed * 100,
  deductedPaise: deducted && deducted * 100,
  reason: null,
  wording,
});
const billOf = (heads) => Object.entries(heads).map(([item, billed]) => line(item, billed));

const audit = (lines, [claimed, approved], terms = {}, more = {}) =>
  auditDeductions({
    lines,
    terms,
    claimType: 'cashless',
    claimedPaise: claimed * 100,
    approvedPaise: approved * 100,
    ...more,
  });
const sharesOf = (...given) => Object.values(audit(...given).shares).map(rupeesOf);
const DEARER_ROOM = { roomLimitPaise: 5000_00, roomRatePaise: 8000_00 };

test('scales only the heads that go with the room', () => {
  const lines = billOf({
    'Room and nursing': 32000,
    Doctors: 60000,
    Theatre: 28000,
    Pharmacy: 25000,
    Diagnostics: 10000,
    Implant: 45000,
    'List I items': 3000,
  });
  expect(audit(lines, [203000, 125000], DEARER_ROOM)).toMatchObject({
    ratio: 0.625,
    payablePaise: 155000_00,
    shares: { contestable: 30000_00, patient: 48000_00, hospital: 0 },
    advice: null,
  });
});

test('takes co-pay last, whether the payer gives a total or each line', () => {
  const heads = { 'Room and nursing': 18000, Doctors: 9000, ICU: 18000, Pharmacy: 24000, Diagnostics: 15000 };
  const itemised = [
    ...Object.entries(heads).map(([item, billed]) => line(item, billed, billed / 3, 'Proportionate deduction')),
    line('Co-pay', 0, 2800),
  ];
  for (const lines of [billOf(heads), itemised]) {
    const terms = { roomLimitPaise: 4000_00, roomRatePaise: 6000_00, coPayPercent: 5 };
    expect(sharesOf([...lines, line('List I items', 2000, 2000)], [86000, 53200], terms)).toEqual([18050, 14750, 0]);
  }
});

test('says not to appeal when every cut is right, and counts tax in no share', () => {
  const lines = [line('Gloves', 900, 900), line('Registration', 500, 500), line('TDS', 0, 4000)];
  expect(audit(lines, [41400, 40000])).toMatchObject({
    shares: { contestable: 0, patient: 900_00, hospital: 500_00 },
    taxWithheldPaise: 4000_00,
    advice: expect.stringMatching(/^Do not appeal: ₹900/),
  });
});

const capped = (item, billed, cut) => ({ ...line(item, billed, cut, 'Above the cap'), reason: 'sub_limit' });
const unexplained = line('Pharmacy', 20000, 10000);

test.each([
  [
    'the policy overrides the list',
    [line('Ambulance', 3000, 3000)],
    3000,
    { payableItems: [{ item: 'ambulance', upToPaise: 2000_00 }] },
    [2000, 1000, 0],
  ],
  [
    'a cap limits what other lines can win',
    [capped('Surgeon', 60000, 30000), unexplained],
    40000,
    { subLimitPaise: 65000_00 },
    [5000, 35000, 0],
  ],
  ['so does the sum insured', [unexplained], 10000, { coverLeftPaise: 94000_00 }, [4000, 6000, 0]],
  [
    'a cap that is reached settles an unclear cut',
    [line('Room', 9000, 3000, 'Room rent limit')],
    3000,
    { subLimitPaise: 97000_00 },
    [0, 3000, 0],
  ],
  [
    'co-pay is not due on what was disallowed',
    [line('Gloves', 5000, 5000), line('Co-pay 10%', 0, 10000)],
    15000,
    {},
    [500, 14500, 0],
  ],
  [
    'co-pay follows the deductible',
    [line('Deductible', 0, 20000), line('Co-pay', 0, 10000)],
    30000,
    { coPayPercent: 10 },
    [2000, 28000, 0],
  ],
  [
    "a deductible above the policy's",
    [line('Deductible', 0, 20000)],
    20000,
    { deductiblePaise: 15000_00 },
    [5000, 15000, 0],
  ],
  [
    'a package paid short',
    [line('Surgery', 100000, 30000, 'As per package')],
    30000,
    { packagePaise: 80000_00 },
    [10000, 0, 20000],
  ],
  ['a co-pay at no round rate', [line('Co-pay', 0, 7300)], 7300, {}, [null, null, 0]],
  ['a room cut with no rents', [line('Room', 32000, 12000, 'Room rent limit')], 12000, {}, [null, null, 0]],
  ['items of two lists in one sum', [line('Gloves and registration', 900, 900)], 900, {}, [0, null, null]],
  ['a part that no line shows', [line('Gloves', 900, 900)], 5000, {}, [null, null, null]],
  ['a cut that the clerk has placed', [{ ...line('Sundries', 900, 900), share: 'hospital' }], 900, {}, [0, 0, 900]],
])('%s', (_, lines, short, terms, shares) => expect(sharesOf(lines, [100000, 100000 - short], terms)).toEqual(shares));

test('the shares of any settlement add up to billed less approved, or are unknown', () => {
  const cut = fc.tuple(
    fc.constantFrom(
      'Room rent',
      'Surgeon',
      'Pharmacy',
      'Gloves',
      'Registration',
      'Co-pay 10%',
      'Deductible',
      'Discount',
    ),
    fc.integer({ min: 1, max: 20000 }),
    fc.constantFrom(null, 'Proportionate deduction', 'Non payable', 'As per package'),
  );
  const terms = fc.constantFrom({}, DEARER_ROOM, { ...DEARER_ROOM, subLimitPaise: 60000_00, packagePaise: 55000_00 });
  fc.assert(
    fc.property(fc.array(cut, { maxLength: 6 }), terms, fc.constantFrom(0, 0, 1, 900), (cuts, given, unlisted) => {
      const short = cuts.reduce((sum, [, rupees]) => sum + rupees, unlisted);
      const lines = cuts.map(([item, rupees, wording]) => line(item, rupees * 2, rupees, wording));
      const shares = sharesOf(lines, [50000 + short, 50000], given);
      const known = shares.reduce((sum, share) => sum + share, 0);
      expect(shares.every((share) => share >= 0)).toBe(true);
      if (shares.includes(null)) expect(known).toBeLessThanOrEqual(short);
      else expect(known).toBe(short);
    }),
    { seed: 16, numRuns: 500 },
  );
});

test.each([
  ['Masks', 'I'],
  ['Face mask', 'II'],
  ['X-ray film', 'III'],
  ['X-ray chest', undefined],
  ['Nebuliser kit', 'I'],
  ['Cap. Omeprazole', undefined],
])('%s is on list %s', (item, list) => expect(findListedItem(item)?.list).toBe(list));

test('gives no share when the lines cut more than the payer did, or a total is not known', () => {
  const lines = [line('Room', 32000, 12000, 'Room rent limit')];
  const unknown = { shares: { contestable: null, patient: null, hospital: null }, advice: null };
  expect(audit(lines, [32000, 20000], DEARER_ROOM).warning).toBeNull();
  expect(audit(lines, [32000, 25000], DEARER_ROOM)).toMatchObject({
    ...unknown,
    warning: expect.stringContaining('₹5,000 more'),
  });
  expect(audit(lines, [32000, 20000], DEARER_ROOM, { claimedPaise: null })).toMatchObject(unknown);
});
