import { describe, expect, it } from 'vitest';
import { unitIn } from '../entries/units';
import { amountInCell, dayInCell, orderOf } from './cells';
import { guessesOf } from './columns';
import { glossaryOf } from './glossary';

const glossary = glossaryOf(() => undefined);
const cases = (table) =>
  Object.entries(table).flatMap(([id, words]) => words.split(' | ').map((word) => [word, id === 'none' ? null : id]));

const WORDS = {
  payer: {
    star_health: 'STAR | Star Helth | star_health | Star Hlth | Star corporate | Star (in-house)',
    oriental: 'Oriental (Vidal) | FHPL/Oriental | OIC - MD India | Orientl Insurance | Oriental Medi Assist',
    new_india: 'N.I.A. | Medi Assist - New India',
    hdfc_ergo: 'HDFC-Ergo | HDFC',
    icici_lombard: 'ICICI Lomb. | ICICI Lomb GIC',
    care_health: 'Religare | Care',
    none: 'Medi Assist | Star / HDFC | Sunrise Mutual | Indian Bank',
  },
  reason: {
    hospitalization_not_justified: 'OPD | Hosp. not justified | Adm not reqd | Only investigations done, no active Rx',
    pre_existing_disease: 'PED - DM | PED waiting period | HTN not disclosed | Sugar since 5 yrs not told in proposal',
    room_rent_cap: 'Room rent | RR capping | Prop. deduction | Higher room category',
    delayed_intimation: 'Late intim. | Docs submitted late | Intimation',
    non_payable_items: 'NME | Non-payables | Gloves, PPE',
    waiting_period: '2 yr WP | 2 year exclusion | 1st year claim',
    missing_documents: 'Docs pending | ICP not given | Query not replied',
    sub_limit: 'Co-pay 20% | SI exhausted | Cataract capping | Maternity limit',
    tariff: 'Pkg rate | GIPSA | R&C | Surgeon fee above agreed rate',
    policy_exclusion: 'Cosmetic | Excl 08 | Alcohol related | h/o alcohol',
    policy_not_in_force: 'Lapsed | Baby not added | Member not covered',
    discrepancy: 'Date mismatch in ICP | Same handwriting in ICP | Misrep',
    duplicate_claim: 'Duplicate claim',
    other: 'Others',
    none: 'See file | As discussed',
  },
  result: {
    overturned:
      'WON | Paid in full | Denial reversed | Rejected, then won | Appeal upheld | In our favour | Won, payment awaited | Rejection withdrawn | Denial not upheld | Paid in full less 10% TDS',
    partial: 'Part paid | Not paid in full | 50% paid | Partially allowed | Settled with deduction | आंशिक',
    rejected:
      'Lost | Denial accepted | Rejection upheld | Not paid | Not overturned | Denied again | Unsuccessful | Written off | अस्वीकृत | No change | Full rejection | Didn’t win | Won’t pay | Rejection wasn’t overturned | Rejected - no part payment | Could not be overturned',
    paid: 'Paid | Paid after first rejection | Approved | Approved after appeal',
    undecided: 'Pending | Under process | Appeal filed',
    upheld: 'Upheld',
    none: 'Closed | Won? | Done | Paid by patient | Recovered from patient | Patient paid cash | Reconsideration request accepted | Query received | Appeal received | Documents received | Won/Lost',
  },
  status: {
    settled:
      'Settled | Paid | Payment recd | Settled in full | NEFT done | Setled | Paisa aa gaya | Query replied, paid | Paid (TDS deducted)',
    partly_paid: 'Short paid | Settled with deduction | Not paid in full | Partially approved',
    payment_awaited:
      'Payment pending | Approved, payment awaited | Final AL recd, payment due | Final approval - unpaid | Payment not received | Approved - yet to be paid',
    file_sent: 'File sent | File dispatched | Submitted',
    to_send: 'File to be sent | Discharged | File not sent | Dispatch pending | Pending for submission',
    pending: 'Pending | Under process | Not settled | File with TPA | Reply awaited',
    'pending?': 'Documents received',
    'denied?': 'Rejected by the medical team',
    'appeal_paid?': 'Appealed, they kindly gave more',
    query:
      'Query to be answered | Clarification sought | Query raised | Docs pending | Query received | Information awaited from hospital',
    query_answered: 'Query replied',
    preauth_approved: 'Provisional approval | Initial approval, final awaited',
    admitted: 'Admitted | Pre-auth sent | Final bill sent - approval awaited | Final bill submitted, awaiting approval',
    denied: 'Rejected | Repudiated - PED | Not approved',
    not_appealed: 'Rejected, appeal to be sent | Not appealed',
    appealed:
      'Appeal rejected, grievance filed | Appeal for full amount | Appeal sent | Short paid - appeal sent | Appeal sent, short paid | Appeal sent for part amount | Under appeal | Rejected, appealed',
    appeal_paid: 'Paid after appeal | Rejected - approved on reconsideration',
    appeal_won: 'Won, not yet paid | Won | Denial reversed',
    appeal_lost:
      'Appeal rejected | Appealed but lost | Appeal rejected, no further appeal | Rejection upheld | Appeal sent 23/09/26, rejected',
    closed: 'Cancelled | Written off',
    none: 'Paid by patient | Payment reversed | Approval revoked | Payment failed | File lost | Short paid - appeal | Appealed, they sat tight | Form raised | Successful',
  },
  diagnosisGroup: { maternity: 'Delivery | LSCS', gastroenteritis: 'AGE | Ac. GE', none: 'Piles | Hypertension' },
};

describe.each(Object.entries(WORDS))('%s', (kind, table) => {
  it.each(cases(table))('%s is %s', (word, id) => expect(glossary(kind, word)).toBe(id));
});

it.each(
  cases({
    claimNumber:
      'Claim No. | CL NO | CLM # | claimNumber | CCN | TPA Ref | Claim Ref No | दावा संख्या | Insurer claim no | CLAIMNO',
    payer: 'Ins. Co. | Name of Insurer | TPA / Insurer | Company | बीमा कंपनी',
    decidedOn: 'Closed On | Dt of decision | Final Date (dd/mm/yy) | decided_on | DECIDEDON | Reply recd on',
    appealedOn: 'Appeal sent on | Appeal Dt | appealedOn',
    reason: 'Why denied | Rej. Reason | Ground of repudiation | Denied for',
    result: 'Appeal Status | Won/Lost | Final decision',
    claimedAmount: 'Claim Amt | Gross Claim (INR) | Amount Lodged | Claimed (Rs) | Bill Amt | Final Bill',
    disputedAmount: 'Amt in dispute | Disallowed Amt',
    approvedAmount: 'Final Approved | Sanctioned Amt',
    receivedAmount: 'Amt Recd | Paid | Net received after TDS',
    taxWithheld: 'TDS | TDS Amt | TDS deducted',
    utr: 'UTR | NEFT Ref No | Cheque / UTR No',
    admittedOn: 'DOA | D.O.A. | Adm Dt',
    sentOn: 'File sent on | Dispatch date',
    answeredOn: 'Date of denial | Approval date',
    status: 'Status | Claim status | Current position',
    recoveredAmount: 'Recovered on appeal | Recovery ₹ | Amount won',
    patientName: 'Pt Name | Patient | Name of insured',
    none: 'Sl No | Age | Balance Amt | Paid by patient',
    preauthAmount: 'Pre-auth Amt',
    remarks: 'Notes | Comments',
  }),
)('the header %s is %s', (header, column) => expect(guessesOf(header)[0]?.column ?? null).toBe(column));

it.each([
  ['Rs. 1,45,000/-', 145_000],
  ['1.45 L', 145_000],
  ['1 45 000', 145_000],
  ['1.45.000,50', 145_000.5],
  ['38400,50', 38_400.5],
  ['?38,400', 38_400],
  ['Nil', 0],
  ['1.45000E+05', 145_000],
  ['1.45E+05', null],
  ['38.400', null],
  ['(500)', null],
  ['-500', null],
  ['1,4500', null],
  ['4O,000', null],
  ['Rs 20,000 + Rs 5,000', null],
  ['20,000 or 25,000', null],
  ['50%', null],
])('the sum %s is %s', (cell, rupees) => expect(amountInCell(cell)).toBe(rupees === null ? null : rupees * 100));

it.each([
  ['3/2/26', '2026-02-03'],
  ['3rd Feb 2026', '2026-02-03'],
  ['46056', '2026-02-03'],
  ['20260203', '2026-02-03'],
  ['2026-02-03 00:00:00', '2026-02-03'],
  ['31/02/2026', null],
  ['Feb 2026', null],
  ['03/02/2026 or 04/02/2026', null],
])('the date %s is %s', (cell, day) => expect(dayInCell(cell, 'day-first')).toBe(day));

it.each([
  ['03/02/26 04/05/26', 'day-first'],
  ['03/02/26 02/19/26 04/27/26', 'month-first'],
  ['03/02/26 02/19/26', null],
  ['03-02-26 02/19/26 04/27/26', null],
  ['2026-03-02 19/02/26 2026-11-03 2026-06-04 2026-08-05', null],
  ['01/09/26 02/03/26 02/11/26 03/01/26 04/02/26', null],
])('the dates %s are %s', (dates, order) => expect(orderOf(dates.split(' '), () => [])).toBe(order));

it('does not take "Non-cashless" for cashless', () => {
  expect(
    ['Non-cashless', 'Non cashless', "C'less", 'RI', 'Cashless / Reimbursement'].map((word) =>
      glossary('claimType', word),
    ),
  ).toEqual(['reimbursement', 'reimbursement', 'cashless', 'reimbursement', null]);
});

it('tells a credit from a crore, and "NaN" from a sum', () => {
  expect(['Cr Amt', 'Amount (Cr)', 'Claimed (₹ Cr)', 'Bill in lakhs'].map(unitIn)).toEqual([
    undefined,
    undefined,
    'crore',
    'lakh',
  ]);
  expect(amountInCell('NaN')).toBeNull();
});
