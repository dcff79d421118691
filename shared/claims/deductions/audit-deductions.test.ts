import { expect, test } from 'vitest';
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
  const audit = auditDeductions({
    lines,
    terms: { roomLimitPaise: 5000_00, roomRatePaise: 8000_00 },
    claimType: 'cashless',
    claimedPaise: 203000_00,
    approvedPaise: 125000_00,
  });
  expect(audit).toMatchObject({
    ratio: 0.625,
    payablePaise: 155000_00,
    totals: { contestable: 30000_00, patient: 48000_00 },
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
    const audit = auditDeductions({
      lines: [...lines, line('List I items', 2000, 2000)],
      terms,
      claimType: 'cashless',
      claimedPaise: 86000_00,
      approvedPaise: 53200_00,
    });
    expect(audit).toMatchObject({ payablePaise: 71250_00, totals: { contestable: 18050_00, tax_or_co_pay: 3750_00 } });
  }
});

test('says not to appeal when every cut is right', () => {
  const { totals, advice } = auditDeductions({
    lines: [line('Gloves', 900, 900), line('Registration', 500, 500), line('TDS', 0, 4000)],
    claimType: 'cashless',
  });
  expect(totals).toMatchObject({ contestable: 0, patient: 900_00, hospital: 500_00, tax_or_co_pay: 4000_00 });
  expect(advice).toMatch(/^Do not appeal: ₹900/);
});

test('lets the policy override the list', () => {
  const terms = { payableItems: [{ item: 'ambulance', upToPaise: 2000_00 }] };
  const { totals } = auditDeductions({ lines: [line('Ambulance', 3000, 3000)], terms, claimType: 'cashless' });
  expect(totals).toMatchObject({ contestable: 2000_00, patient: 1000_00 });
});

test.each([
  ['Masks', 'I'],
  ['Face mask', 'II'],
  ['X-ray film', 'III'],
  ['X-ray chest', undefined],
  ['Nebuliser kit', 'I'],
  ['Cap. Omeprazole', undefined],
])('%s is on list %s', (item, list) => expect(findListedItem(item)?.list).toBe(list));

test('warns when a cut could not be checked, and when the lines cut more than the payer did', () => {
  const room = { lines: [line('Room', 32000, 12000, 'Room rent limit')], claimType: 'cashless' };
  const terms = { roomLimitPaise: 5000_00, roomRatePaise: 8000_00 };
  expect(auditDeductions(room).warning).toMatch(/is not known/);
  expect(auditDeductions({ ...room, terms }).warning).toBeNull();
  const { warning } = auditDeductions({ ...room, terms, claimedPaise: 32000_00, approvedPaise: 25000_00 });
  expect(warning).toMatch(/cut ₹5,000 more than the payer held back/);
});
