import { auditOfCase } from '@shared/appeals/audit/audit-case';
import { enclosureOf } from '@shared/documents/enclosure-of';
import { readLetter } from '@shared/reading/letter/read-letter';
import { rupeesOf } from '@shared/text/rupees';
import { expect, test } from 'vitest';

// Synthetic papers.
const LETTERHEAD = `Care Health Insurance Ltd.\nFinal Authorisation Letter\n
Claim No.: CCN/26/732158\nPatient Name: Devdas Bhandari\nClaim type: Cashless\nDiagnosis: Acute appendicitis`;
const read = (...paragraphs) => readLetter([{ text: [LETTERHEAD, ...paragraphs].join('\n\n') }]).claims[0].claim;

const decision = (approved, ...cuts) =>
  read(
    `Total bill amount: Rs. 1,00,000\nApproved amount: Rs. ${approved}`,
    ['Item | Billed | Deducted | Remarks', ...cuts].join('\n'),
  );
const GLOVES = 'Gloves | 1,000 | 1,000 | Non-payable';
const DECISIONS = {
  scaled: decision(
    '88,000',
    'Room rent | 15,000 | 3,000 | Eligible Rs 4,000 per day, charged Rs 5,000 per day',
    'Surgeon fee | 40,000 | 8,000 | Proportionate deduction',
    GLOVES,
  ),
  package: decision('70,000', 'Surgery | 99,000 | 29,000 | Restricted to the agreed package of Rs 70,000', GLOVES),
  tariff: decision('89,000', 'Surgeon fee | 40,000 | 10,000 | Agreed tariff is Rs 30,000', GLOVES),
  discount: decision('89,100', 'All charges | 99,000 | 9,900 | Discount at 10% as per MoU', GLOVES),
  coPay: decision('89,100', 'Co-pay | - | 9,900 | Co-pay 10%', GLOVES),
  deductible: decision('79,000', 'Deductible | - | 20,000 | Policy deductible', GLOVES),
  cap: decision('60,000', 'Surgery | 99,000 | 39,000 | Appendicitis sub-limit of Rs 60,000', GLOVES),
};

const SCHEDULE = `Care Health Insurance Ltd.\nPOLICY SCHEDULE\n
Policy number: 471274/34/26/1810148\nPeriod of insurance: 01/06/2026 to 31/05/2027\nSum insured: Rs. 5,00,000
Room rent: Up to Rs. 4,000 per day`;
const MOU = 'Extract from the network agreement with Gulmohar Park Hospital';
const UNKNOWN = null;

function sharesOf(claim, text) {
  const enclosure = enclosureOf({ id: 'paper', name: 'paper.txt', source: 'dropped', state: 'read', pages: [text] });
  const { shares } = auditOfCase({ claim, enclosures: [enclosure], bill: { lines: null, terms: {} } });
  return Object.values(shares).map(rupeesOf);
}

const AGREED = [
  ['scaled', 'Our charges are the same in every room category.', [8000, 4000, 0]],
  ['scaled', 'One price list serves whichever room is taken.', [UNKNOWN, UNKNOWN, 0]],
  ['scaled', 'Charges vary with the room category.', [0, 12000, 0]],
  ['package', 'Package for laparoscopic appendicectomy: Rs. 82,000, all inclusive.', [12000, 1000, 17000]],
  ['package', 'Package for cataract surgery: Rs. 28,000, all inclusive.', [UNKNOWN, 1000, UNKNOWN]],
  ['package', 'Removal of the appendix is paid at Rs. 82,000 in all.', [UNKNOWN, 1000, UNKNOWN]],
  ['tariff', 'Surgeon fee: Rs. 36,000.', [6000, 1000, 4000]],
  ['discount', 'The hospital allows a discount of 5% on the bill.', [4950, 1000, 4950]],
  ['discount', 'No discount is given.', [UNKNOWN, 1000, UNKNOWN]],
];

test.each(AGREED)('a %s cut is held against “%s”, in whatever paper that stands', (cut, term, shares) => {
  for (const paper of [`${SCHEDULE}\n\n${MOU}\n${term}`, `${MOU}\n${term}`])
    expect.soft(sharesOf(DECISIONS[cut], paper), paper).toEqual(shares);
});

test.each([
  ['scaled', 'There is no such deduction where a hospital does not follow differential billing.', [0, 12000, 0]],
  ['coPay', 'Co-payment: 10% of each claim', [0, 10900, 0]],
  ['coPay', '', [UNKNOWN, UNKNOWN, 0]],
  ['coPay', 'Co-payment: 10% of each claim\n\nEndorsement 1\nCo-payment: Nil', [UNKNOWN, UNKNOWN, 0]],
  ['deductible', 'Deductible: see the endorsement', [UNKNOWN, UNKNOWN, 0]],
  ['cap', '', [UNKNOWN, UNKNOWN, 0]],
])("the payer's word on a %s cut does not outweigh a schedule that adds “%s”", (cut, term, shares) => {
  expect(sharesOf(DECISIONS[cut], `${SCHEDULE}\n${term}`)).toEqual(shares);
});

const line = (item, claimed, allowed) => `${item}\n   Claimed Rs. ${claimed}   Approved Rs. ${allowed}`;
const LINES = [
  line('1) Part A', '12,000', '12,000'),
  line('2) Part B', '30,000', '25,000'),
  line('3) Part C', '8,000', '7,000'),
];
const IN_A_SENTENCE = 'We approve Rs. 44,000 against the final bill of Rs. 50,000.';

test.each([
  ['before them', [IN_A_SENTENCE, ...LINES], [50000, 44000]],
  ['after them', [...LINES, IN_A_SENTENCE], [50000, 44000]],
  ['under the same labels', [...LINES, line('In all', '50,000', '44,000')], [50000, 44000]],
  ['with only some lines', [IN_A_SENTENCE, ...LINES.slice(1)], [50000, 44000]],
  ['with one line', [IN_A_SENTENCE, LINES[1]], [50000, 44000]],
  ['nowhere', LINES, [UNKNOWN, UNKNOWN]],
])("a line's sums are not the claim's, with the totals stated %s", (_, paragraphs, sums) => {
  const { claimedPaise, approvedPaise } = read(...paragraphs);
  expect([claimedPaise, approvedPaise].map(rupeesOf)).toEqual(sums);
});
