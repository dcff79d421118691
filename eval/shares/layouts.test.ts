import { auditOfCase } from '@shared/appeals/audit/audit-case';
import { readLetter } from '@shared/reading/letter/read-letter';
import { rupeesOf } from '@shared/text/rupees';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const ROOM = 'Eligible Rs 4,000 per day, charged Rs 5,000 per day';

/** A fifth is cut from every head, which is wrong for the pharmacy, and a tenth of what is left as co-pay. */
const cutsWith = (scaled, listed) => [
  { item: 'Room rent', billed: 20000, cut: 4000, why: ROOM },
  { item: 'Surgeon fee', billed: 41000, cut: 8200, why: scaled },
  { item: 'Pharmacy', billed: 17500, cut: 3500, why: scaled },
  { item: 'Gloves', billed: 940, cut: 940, why: listed },
  { item: 'Admission kit', billed: 610, cut: 610, why: listed },
];

const table = (rows, joint, width = 0) =>
  rows.map((row) => row.map((cell) => cell.padEnd(width)).join(joint)).join('\n');
const cells = (cuts, rs) =>
  cuts.map(({ item, billed, cut, why }) => [item, rs(billed), rs(billed - cut), rs(cut), why]);
const HEADINGS = ['Component', 'As per bill', 'Considered', 'Variance', 'Narration'];

const LAYOUTS = {
  'columns under unknown headings': (cuts, rs) => table([HEADINGS, ...cells(cuts, rs)], '  ', 16),
  bars: (cuts, rs) => table([HEADINGS, ...cells(cuts, rs)], ' | '),
  'a list of sums billed and allowed': (cuts, rs) =>
    cuts
      .map(
        ({ item, billed, cut, why }, at) =>
          `${at + 1}. ${item}: billed ${rs(billed)}, allowed ${rs(billed - cut)}. ${why}.`,
      )
      .join('\n'),
  prose: (cuts, rs) =>
    cuts
      .map(({ item, billed, cut, why }) => `${item} of ${rs(billed)} has been reduced by ${rs(cut)} (${why}).`)
      .join(' '),
  'a line for each figure': (cuts, rs) =>
    cuts
      .map(({ item, billed, cut, why }) => `Item: ${item}\nBilled: ${rs(billed)}\nDeducted: ${rs(cut)}\nReason: ${why}`)
      .join('\n\n'),
};

const telling = fc.record({
  scaled: fc.constantFrom('Proportionate deduction', 'Scaled to the entitled category', 'See condition 4'),
  listed: fc.constantFrom('Non-payable', 'Not insured'),
  coPay: fc.constantFrom('Co-pay 10%', "Insured's share (10%)"),
  rs: fc.constantFrom(
    (rupees) => `Rs. ${rupees.toLocaleString('en-IN')}`,
    (rupees) => `₹${rupees}.00`,
  ),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
});

test.each(Object.keys(LAYOUTS))('one settlement has the same shares in any words, told as %s', (layout) => {
  const sharesOf = ({ scaled, listed, coPay, rs, order }) => {
    const cuts = order.map((at) => cutsWith(scaled, listed)[at]);
    const text = [
      'Care Health Insurance Ltd.\nClaim Settlement Advice',
      'Claim No.: CCN/26/732158\nPatient Name: Devdas Bhandari\nClaim type: Cashless',
      `Total bill amount: ${rs(80050)}\nOther deductions: ${rs(17250)}\n${coPay}: ${rs(6280)}\nApproved amount: ${rs(56520)}`,
      'Details',
      LAYOUTS[layout](cuts, rs),
    ].join('\n\n');
    const { claim } = readLetter([{ text }]).claims[0];
    return Object.values(auditOfCase({ claim, enclosures: [], bill: { lines: null, terms: {} } }).shares).map(rupeesOf);
  };
  fc.assert(
    fc.property(telling, (told) => void expect(sharesOf(told)).toEqual([3150, 19770, 610])),
    { seed: 1, numRuns: 8 },
  );
});
