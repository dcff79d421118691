import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findIdentifiers, redact, withIdentifiersOf } from './redact';

const AADHAAR = '658073021578';
const seeded = { seed: 7, numRuns: 500 };

it.each([
  ['Aadhaar 2345 6789 012, one digit short', 'Aadhaar [AADHAAR], one digit short'],
  ['aadhaar_234567890123_front.jpg', 'aadhaar_[AADHAAR]_front.jpg'],
  ['6580 7302 1578 05/08/2026', '[AADHAAR] 05/08/2026'],
  ['आधार ६५८० ७३०२ १५७८ है', 'आधार [AADHAAR] है'],
  ['6580\u200b7302\u200b1578 seen', '[AADHAAR] seen'],
  ['VID 9585 8471 9540 6137', 'VID [VID]'],
  ['PAN: ABCPK 1234 L', 'PAN: [PAN]'],
  ['Call 9876543210,9123456789 or (022) 2345 6789', 'Call [PHONE],[PHONE] or [PHONE]'],
  ['final bill 9848022338.pdf, bill no 9848022339', 'final bill [PHONE].pdf, bill no 9848022339'],
  ['\x1b[32mPt name: ASHA RANI\\nMob 98480 2233', '\x1b[32mPt name: [NAME]\\nMob [PHONE]'],
  ['MobileNo: 984802233, AccountNo 00112233445', 'MobileNo: [PHONE], AccountNo [ACCOUNT]'],
  ['+971 50 123 4567', '[PHONE]'],
  ['Mobile on the policy 9876543210', 'Mobile on the policy [PHONE]'],
  ['asha[at]example[dot]org, asha@okaxis, asha@abdm', '[EMAIL], [UPI], [ABHA]'],
  ['ABHA 91748554565277', 'ABHA [ABHA]'],
  ['A/c 0012 3456 7890 12 IFSC HDFC0001234', 'A/c [ACCOUNT] IFSC HDFC0001234'],
  ['Amex 3782 822463 10005', 'Amex [CARD]'],
  ['passport z 1234567, EPIC ABC/1234567, SSN 481157907', 'passport [PASSPORT], EPIC [VOTER_ID], SSN [SSN]'],
  ['Patient Name : KULKARNI, RAMESH  Age: 45', 'Patient Name : [NAME]  Age: 45'],
  ['{"patient_name":"asha rani","claim_no":"9876543211"}', '{"patient_name":"[NAME]","claim_no":"9876543211"}'],
  ["Mrs. Anita D'Souza was admitted", '[NAME] was admitted'],
  ['मरीज़ का नाम: सुनीता देवी, उम्र ४५', 'मरीज़ का नाम: [NAME], उम्र ४५'],
])('redacts %s', (text, redacted) => expect(redact(text)).toBe(redacted));

it.each([
  'Claims 9994474605, 9994474606 and 9994474607 are pending',
  'ICICI claim no 2201 0045 6789, UTR: 623456789012',
  'ClaimNo: 9848022338 {"policyNumber":"9848022339","utrNo":"234567890124"}',
  'Mono 400 500 600',
  'OC-26-1801-8403-00001234, MDI1234567, P/131200/01/2026/004417',
  'Customer care 044-69006900, or call 1800-425-2255 / 1860 425 3232',
  'Pulse 98 99 100 101; WBC 3200 4100 5600; Rs 75000 65000',
  'NS@100ml/hr, 5 days@Rs.5000, Tab PAN 40, GSTIN 36ABCPK1234L1Z5',
  'Hospital Name: Shri Ram Hospital, Doctor name: Dr. Rao',
  'Patient: stable. Patient name mismatch with Aadhaar. Patient Declaration signed.',
  'XXXX XXXX 1578, scan20260812101544.pdf',
])('keeps %s', (text) => expect(redact(text)).toBe(text));

describe("the case's own patient", () => {
  const own = { names: ['Dinesh Vemula'], numbers: ['P/131200/01/2026/004417'] };

  it.each(['Mr. D. Vemula', 'VEMULA, Dinesh', 'dinesh', 'DineshVemula', 'Shri Dinesh V'])('goes as %s', (form) => {
    expect(redact(`We treated ${form} for a week.`, own)).toBe('We treated [PATIENT] for a week.');
  });

  it('loses the policy number however it is spaced', () => {
    expect(redact('Policy p 131200-01-2026-004417, claim CIR/2026/1/0412', own)).toBe(
      'Policy [POLICY], claim CIR/2026/1/0412',
    );
  });

  it('takes blank details, and the syntax of a pattern, as plain text', () => {
    expect(redact('a plain line', { names: ['', '.*', 'Mr.'], numbers: ['', '(['] })).toBe('a plain line');
  });
});

it('gives places in the original text', () => {
  const text = '\u200e\u200eमो ९८४८०२२३३८ ok';
  expect(findIdentifiers(text).map(({ kind, start, end }) => [kind, text.slice(start, end)])).toEqual([
    ['phone', '९८४८०२२३३८'],
  ]);
});

it('removes an Aadhaar number under any spacing', () => {
  const gaps = fc.array(fc.constantFrom('', '', ' ', '  ', '-', ' - ', '\u00a0', '\t', '\u200b', '–'), {
    minLength: 12,
    maxLength: 12,
  });
  fc.assert(
    fc.property(gaps, (between) => {
      const spaced = [...AADHAAR].map((digit, at) => digit + between[at]).join('');
      expect(redact(`seen ${spaced} today`)).not.toMatch(/\d/);
    }),
    seeded,
  );
});

it('changes nothing the second time', () => {
  const part = fc.constantFrom(
    AADHAAR,
    '98480',
    '22338',
    '1800',
    '1234',
    'claim no',
    'Aadhaar',
    'mob',
    'a/c',
    'Patient name:',
    'Asha',
    'Mr.',
    'a@b.in',
    'ABCPK1234L',
    '[PHONE]',
    ' ',
    ' ',
    ', ',
    '-',
    '\n',
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 25 }), (parts) => {
      const once = redact(parts.join(''), { names: ['Asha Patient'] });
      expect(once).not.toBe('[WITHHELD]');
      expect(redact(once, { names: ['Asha Patient'] })).toBe(once);
    }),
    seeded,
  );
});

it('gives a reworded text its identifiers back, unless their markers moved', () => {
  const patient = { patientName: 'Anil Sharma', policyNumber: null };
  const restored = (reworded) => withIdentifiersOf('Dr. R. Sharma is on 98480 22338.', reworded, patient);
  expect(restored('Ring Dr. R. [PATIENT] on [PHONE].')).toBe('Ring Dr. R. Sharma on 98480 22338.');
  expect(restored('Ring [PHONE] for Dr. R. [PATIENT].')).toBeNull();
});
