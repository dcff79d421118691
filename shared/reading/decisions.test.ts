import { expect, test } from 'vitest';
import { readLetter } from './letter/read-letter';

const TERMS = `Papers needed for a reimbursement claim
1. Discharge summary and all bills, in original.
2. Cash memos, with their prescriptions.

Conditions
a. If the ailment is found to be pre-existing, the claim will be rejected.
b. Any co-payment shall be collected from the patient.`;

/** Synthetic letters, each in a house style of its own. */
const LETTERS = [
  [
    'a guarantee, with an errand for later',
    'approved',
    [],
    `Dear Sir,
You may proceed with the surgery. The Company guarantees payment up to Rs 60,000 for this admission. Kindly send the final bill and discharge summary on the day of discharge.`,
  ],
  [
    'cashless left to reimbursement',
    'denied',
    ['cashless_declined'],
    `Dear Sir,
We have gone through the pre-authorisation request. Cashless facility is not being extended in this instance. The member may settle the bill and apply for reimbursement. Please submit the following for reimbursement:
1. Claim form
2. Original bills
3. Discharge summary`,
  ],
  [
    'a form with ticked boxes',
    'denied',
    ['waiting_period'],
    `CLAIM DECISION FORM
Decision:  [ ] Approved   [ ] Query raised   [X] Rejected
Reason (tick as applicable):
[ ] Pre-existing disease
[X] Waiting period not completed
[ ] Documents not submitted
[ ] Hospitalisation not justified
Authorised Signatory`,
  ],
  [
    'a cancellation at the patient’s wish',
    'closed',
    [],
    `Dear Sir,
You have told us that the patient chose to pay the bill himself and does not wish to use the cashless facility. The authorisation of Rs 30,000 issued on 02/03/2026 therefore stands cancelled.`,
  ],
  [
    'an approval recalled',
    'denied',
    ['pre_existing_disease'],
    `Dear Sir,
We approved Rs 50,000 on 3 March 2026. The case sheet since received shows that he has been on insulin for nine years, well before the cover began in 2024. Our approval is accordingly recalled and we shall not be making any payment.`,
  ],
  [
    'a query after an approval',
    'query',
    ['missing_documents'],
    `Dear Sir,
An initial sum of Rs 25,000 was approved on 4 March 2026. Before we can consider your request for enhancement, our doctor would like to see:
a) Day-wise progress notes
b) Culture report
c) Interim bill`,
  ],
  [
    'a receipt',
    'pending',
    [],
    `Dear Sir,
Thank you for the documents, which reached us on 5 March 2026. The file is now with our medical team and you will hear from us within 15 days. Nothing further is required from you at present. Please share this letter with the patient.`,
  ],
  [
    'a refusal upheld',
    'denied',
    ['delayed_intimation'],
    `Sub: Your representation against repudiation
Dear Sir,
The Committee has considered your representation that the claim should be paid in full. It accepts that the admission was necessary. The Company first learnt of the hospitalisation 45 days after discharge, whereas the policy allows 7 days. We see no reason to alter our earlier decision.`,
  ],
  [
    'a refusal reversed',
    'approved',
    [],
    `Sub: Repudiation of claim - your appeal
Dear Sir,
This claim was repudiated for late intimation. Your appeal has succeeded. The delay is condoned and the entire Rs 42,000 will be credited to your account within three days.`,
  ],
  [
    'a closure after reminders',
    'denied',
    ['missing_documents'],
    `Dear Sir,
We wrote to you on 1 March and 15 March asking for the following:
1. Indoor case papers
2. Implant invoice
As we have had no answer, we are closing the file and no payment will be made.`,
  ],
  [
    'a refusal to pay in full',
    'partly_paid',
    ['room_rent_cap', 'tariff'],
    `Amount claimed: Rs 90,000
Amount approved: Rs 75,000
Dear Sir,
We are unable to pay the claim in full. Room rent above Rs 4,000 a day has been cut, Rs 6,000. The surgeon's fee is brought down by Rs 9,000 to the agreed package rate. Co-pay does not apply to this member.`,
  ],
  [
    'a refusal for the time being',
    'query',
    ['missing_documents'],
    `Dear Sir,
We are unable to approve the request until the points below are cleared.
1. Since when has the patient had hypertension?
2. First consultation paper.`,
  ],
  [
    'another claim that was settled',
    'denied',
    ['sub_limit'],
    `Dear Sir,
The sum insured of Rs 3,00,000 was exhausted by claim AB-100100, which has been settled in full. There is hence no balance from which the present claim can be met, and it is returned unpaid.`,
  ],
  [
    'a query that is closed',
    'approved',
    [],
    `Dear Sir,
Our query of 3 March has been answered and stands closed. Cashless is okayed for Rs 70,000. Non-medical items are not payable and must be collected from the patient. Cashless cannot be extended for any other ailment.`,
  ],
  [
    'a refusal labelled "Closed"',
    'denied',
    ['pre_existing_disease'],
    `Status: Closed
Dear Sir,
The claim has been repudiated as the insured did not disclose diabetes in the proposal form.`,
  ],
  [
    'an investigation',
    'pending',
    [],
    `Dear Sir,
We have appointed an investigator to verify whether the ailment is pre-existing. A decision will follow within 30 days of his report. Please extend your cooperation.`,
  ],
  [
    'an appeal that is taken up',
    'pending',
    [],
    `Sub: Your appeal against the rejection of the claim
Dear Sir,
We acknowledge your appeal against our letter of 4 March, by which the claim was rejected for late intimation. The file has been reopened and placed before the review committee.`,
  ],
  [
    'two grounds in two paragraphs',
    'denied',
    ['discrepancy', 'waiting_period'],
    `Dear Sir,
The claim fails on two counts.
First, hernia is subject to a waiting period of 24 months and the policy is in its eleventh month.
Second, the dates in the case sheet have been overwritten.
The Company is accordingly under no obligation to indemnify the insured.`,
  ],
  [
    'a file closed after payment',
    'approved',
    [],
    `Dear Sir,
We have approved Rs 45,000. Nothing has been rejected or deducted. The patient is not liable to pay anything. The claim is now closed.`,
  ],
  [
    'points found in favour',
    'denied',
    ['policy_exclusion'],
    `Dear Sir,
We have verified that the policy is active, that there is no pre-existing disease and that intimation was timely. The surgery was, however, cosmetic in nature, which the policy excludes. We are left with no option but to disallow the claim.`,
  ],
  [
    'points in place of numbers',
    'query',
    ['missing_documents'],
    `Dear Sir,
We refer to the above claim. To enable us to proceed further, you are advised to comply with the following:
Point 1: Certificate of the treating doctor on the duration of diabetes.
Point 2: Past treatment papers.
Please note that non-compliance will entail rejection.`,
  ],
  [
    'an excess that is declined',
    'partly_paid',
    ['sub_limit'],
    `Amount claimed: Rs 62,000
Amount payable: Rs 40,000
Dear Sir,
Our liability for cataract is capped at Rs 40,000 per eye. The excess is declined and is to be recovered from the insured.`,
  ],
  [
    'a rule on unused approvals',
    'approved',
    [],
    `Dear Sir,
This is to confirm cover for the planned surgery up to Rs 1,50,000. Validity: 15 days. An unused authorisation is cancelled automatically.`,
  ],
  [
    'a stay that never took place',
    'denied',
    ['discrepancy'],
    `Dear Sir,
Our investigator found that the patient was never admitted and the records are fabricated. The approval of Rs 30,000 stands withdrawn.`,
  ],
];

test.each(LETTERS)('reads %s, with standard terms or without', (_, status, reasons, body) => {
  for (const terms of ['', TERMS]) {
    const text = `Claim No: AB-100201\nPatient: Sample Menon\n${body}\nRegards\n\n${terms}`;
    const [{ claim }] = readLetter([{ text }]).claims;
    expect([claim.status, claim.reasons.toSorted()]).toEqual([status, reasons]);
  }
});

test.each([
  ['Not settled', null],
  ['Claim not paid', null],
  ['स्वीकृत नहीं', null],
  ['Not approved', 'denied'],
  ['Approved, not paid', 'approved'],
])('the status "%s" is %s', (words, status) => {
  const [{ claim }] = readLetter([{ text: `Claim No: 48116092\nClaimed amount: Rs 52,960\nStatus: ${words}` }]).claims;
  expect(claim.status).toBe(status);
});

test('a label in one script takes its value in the other', () => {
  const text = 'Claim No: 48116092\nDiagnosis: डेंगू\nस्थिति: Rejected\nClaimed amount: Rs 52,960';
  expect(readLetter([{ text }]).claims).toMatchObject([
    {
      claim: { diagnosisGroup: 'dengue', status: 'denied' },
      sources: { diagnosisGroup: { sure: true }, status: { sure: true } },
    },
  ]);
});
