import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_TEXT_LENGTH } from '../limits';
import { readLetter } from './read-letter';

const readText = (text) => readLetter([{ text }]).claims;

const DENIAL = `Star Health and Allied Insurance Co. Ltd.
Date: 24-Sep-2026
Claim No: CIR/2026/1/0412      Policy No: P/181213/01/2026/014455
Patient Name: Mrs. Sample Devi
Diagnosis: Dengue fever

We regret that the claim is rejected. The patient could have been treated
as an outpatient (clause 4.2, Code-Excl04).

You may ask us to reconsider within 15 days.`;

test("reads the payer's wording, clause, dates and the patient", () => {
  const [{ claim, sources }] = readText(DENIAL);
  expect(claim).toMatchObject({
    patientName: 'Mrs. Sample Devi',
    policyNumber: 'P/181213/01/2026/014455',
    clause: 'clause 4.2, Excl04',
    decidedOn: '2026-09-24',
    replyBy: '2026-10-09',
    denialText: expect.stringContaining('could have been treated as an outpatient'),
  });
  expect(sources.diagnosisGroup).toEqual({ quote: 'Dengue fever', sure: true });
  expect([sources.status.sure, sources.replyBy.sure]).toEqual([true, false]);
});

test('reads deduction lines whose wording wraps', () => {
  const [{ claim }] = readText(`Claim No: 7731906     Status: Settled

Particulars     Billed    Deducted   Payable   Reason
Room rent       21,000       9,000    12,000   Above the eligible
                                               room category
Pharmacy        10,000           0    10,000`);
  expect(claim).toMatchObject({ status: 'partly_paid', claimedPaise: 3_100_000, approvedPaise: 2_200_000 });
  expect(claim.deductions).toEqual([
    {
      item: 'Room rent',
      billedPaise: 2_100_000,
      deductedPaise: 900_000,
      reason: 'room_rent_cap',
      wording: 'Above the eligible room category',
    },
  ]);
});

test('withheld tax alone leaves a claim approved', () => {
  const [{ claim }] = readText(
    'Claim No: 7731906\nStatus: Settled\nClaimed: 50,000\nSettled Amount: 45,000\nTDS: 5,000',
  );
  expect(claim).toMatchObject({ status: 'approved', approvedPaise: 5_000_000 });
});

test('a reply outranks the denial that it quotes', () => {
  const [{ claim }] = readText(`On review the claim has been approved in full.

> Claim No: 7731906
> Claimed Amount: Rupees 40,000
> Status: Rejected
> Reason: pre-existing disease`);
  expect(claim).toMatchObject({ claimNumber: '7731906', status: 'approved', reasons: [], approvedPaise: 4_000_000 });
});

test('reads a sum given only in words', () => {
  const [{ claim }] = readText(
    'Your claim no. 7731906 for Rupees One Lakh Five Thousand Two Hundred only is under review.',
  );
  expect(claim).toMatchObject({ status: 'pending', claimedPaise: 10_520_000 });
});

test('no text without a digit holds a claim, and none throws', () => {
  const words = fc.constantFrom(
    'Claim No',
    'Status',
    'Rejected',
    ':',
    '  ',
    '\n',
    '|',
    'Amount',
    '/',
    '(',
    'dengue',
    '\t',
    'दावा',
  );
  fc.assert(
    fc.property(fc.array(words, { size: 'large' }), (parts) => readText(parts.join(' ')).length === 0),
    { seed: 1 },
  );
});

test.each([' ', 'a', '1', '1,', '-', '. ', 'Claim No ', 'not ', '\n', 'A ', '(', 'Rs 1 ', 'a  '])(
  'a long run of %j is read to its end',
  (run) => {
    expect(readText(`${run.repeat(20_000)}x\n\n${DENIAL}`).at(-1).claim.claimNumber).toBe('CIR/2026/1/0412');
  },
);

test('refuses text past the limit', () => {
  expect(() => readText('x'.repeat(MAX_TEXT_LENGTH + 1))).toThrow('too large to read');
});

test('a sentence that OCR split with an empty line is quoted whole', () => {
  const [{ claim }] = readText(DENIAL.replace('treated\n', 'treated\n\n'));
  expect(claim.denialText).toContain('The patient could have been treated as an outpatient');
});

const SETTLED = 'Claim No: 7731906\nStatus: Settled\n';

test.each([
  ['the deductions', 'Claimed: 248,500\nDeductions: 7,300\nApproved: 41,200'],
  ['the sum in words', 'Claimed: 248,500 (Rupees Forty Eight Thousand Five Hundred only)\nApproved: 41,200'],
])('a rupee sign read as a digit is mended when %s prove it', (_, sums) => {
  const [{ claim, sources }] = readText(SETTLED + sums);
  expect([claim.claimedPaise, sources.claimedPaise.sure]).toEqual([4_850_000, false]);
});

test('sums that do not add up stay as printed, and are unsure', () => {
  const [{ claim, sources }] = readText(`${SETTLED}Claimed: 48,500\nDeductions: 5,000\nApproved: 41,200`);
  expect([claim.approvedPaise, sources.approvedPaise.sure]).toEqual([4_120_000, false]);
});

test('"Settled" with no sum paid is not a sure approval', () => {
  expect(readText(`${SETTLED}Claimed: 48,500`)[0].sources.status.sure).toBe(false);
});

test('every question is kept whole, under its own number', () => {
  const [{ claim }] = readText(`Claim No: 7731906

Kindly provide the following:
1. Reason for admission: as certified by the
   treating doctor.
2. Implant invoice, showing
   (a) the batch
   (b) the price`);
  expect(claim.questions).toEqual([
    { number: '1', text: 'Reason for admission: as certified by the treating doctor.' },
    { number: '2', text: 'Implant invoice, showing (a) the batch (b) the price' },
  ]);
});

test('figures that OCR read are unsure', () => {
  const [{ sources }] = readLetter([{ text: DENIAL, scanned: true }]).claims;
  expect([sources.claimNumber.sure, sources.status.sure]).toEqual([false, true]);
});

test.each([
  [{ text: '~ ,, l1', scanned: true }, 'No words could be read on page 1'],
  [{ text: 'CLAIM REPUDIATION LETTER\n\n#### ####' }, 'seems to be about a claim'],
])('%j is unread, and not empty', (page, cause) => {
  expect(readLetter([page])).toEqual({ claims: [], unread: expect.stringContaining(cause) });
});

test('a wording that happens to hold labels is no claim', () => {
  const wording =
    'Insured Person: means the person named in the schedule\nIllness: means a sickness\nStatus: Claim paid';
  expect(readLetter([{ text: wording }])).toEqual({ claims: [], unread: null });
});

const advice = (headings) => `Payment Advice
Our ref: PA/2611/00123
UTR: CITIN26331900001
Amount transferred: Rs. 81,000

${headings}

138800001    02 Oct 2026    20000     20000     2000    18000
             05 Oct 2026

138800002    04 Oct 2026    35000     30000     3000    27000
             08 Oct 2026

138800003    09 Oct 2026    40000     40000     4000    36000
             10 Oct 2026`;

test('reads an advice whose wrapped headings end in words that are headings too', () => {
  const headings = `Claim no.    Admission /    Billed    Settled   TDS     Net
             Discharge                                  paid`;
  expect(readText(advice(headings)).map(({ claim }) => [claim.claimNumber, claim.dischargedOn])).toEqual([
    ['138800001', '2026-10-05'],
    ['138800002', '2026-10-08'],
    ['138800003', '2026-10-10'],
  ]);
});

test('an advice whose rows are not understood is unread, and its totals are no claim', () => {
  expect(readLetter([{ text: advice('') }])).toEqual({ claims: [], unread: expect.stringContaining('several claims') });
});

test('the running total of authorisations is known by its arithmetic, under any heading', () => {
  const [{ claim }] = readText(`Claim No: 138800001
We have approved the enhancement.

No.   Date          Nature               Sanctioned    Cover after this
1     04/12/2026    Initial              50,000        50,000
2     08/12/2026    First enhancement    30,000        80,000`);
  expect(claim.approvedPaise).toBe(8_000_000);
});
