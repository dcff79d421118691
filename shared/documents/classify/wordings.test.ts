import { describe, expect, it } from 'vitest';
import { classify } from './classify';

// An invented wording. Each page mentions other papers, as real ones do.
const CLAUSES = {
  definitions: [
    'Room Rent means the bed charges and nursing charges which a Hospital asks for each day, and shall include any ICU charges.',
    'Package Rate means the agreed rate per day for a general ward, twin sharing or single private room under the tariff.',
    'Illness means any sickness which shall be confirmed by MRI or ultrasound, with the ejection fraction where applicable.',
    'Pre-existing Disease means any condition for which the Insured Person had a first consultation before the Policy began.',
  ],
  benefits: [
    'We will pay surgeon fees, OT charges and pharmacy bills up to the Sum Insured, subject to the limit specified for the Benefit.',
    'Physiotherapy shall be covered only if a physiotherapist gives each session on the prescription of a Medical Practitioner.',
    'The cost of a stent, mesh or lens will be covered if the invoice and the sticker with its lot number are sent to Us.',
    'No Benefit shall be payable unless the treating doctor will certify that the stay was medically necessary.',
  ],
  claims: [
    'Notice must be given within one day of admission, and the intimation number which We issue shall be quoted on any letter.',
    'The Insured Person shall give the bank, branch, IFSC code and MICR code of a savings account, with a\nCancelled cheque',
    'Any premium or deposit shall count as paid only if a receipt shows the sum of money received from the Policyholder.',
    'We may ask for any of these before a Benefit under the Policy is paid:\nDischarge summary\nFinal bill\nAadhaar card',
  ],
};
const ITEMS = ['Admission kit', 'Bed charges', 'Nursing charges', 'Service charges', 'Pharmacy bag', 'Billing charges'];
const CLAUSES_A_PAGE = 16;
const ITEMS_A_PAGE = 48;

const clausePage = (clauses, part) =>
  Array.from({ length: CLAUSES_A_PAGE }, (_, at) => `${part + 1}.1.${at + 1} ${clauses[at % clauses.length]}`).join(
    '\n',
  );
const ANNEXURE = `Annexure A: items that are part of the room rent, ICU charges or surgeon fees\n${Array.from(
  { length: ITEMS_A_PAGE },
  (_, at) => `${at + 1}  ${ITEMS[at % ITEMS.length]}`,
).join('\n')}`;
const BODIES = [...[...Array(6)].flatMap(() => Object.values(CLAUSES)).map(clausePage), ANNEXURE, ANNEXURE];

const PRINTINGS = {
  'with bare pages': (body) => body,
  'with page numbers': (body, at) => `${body}\nPage ${at + 1} of ${BODIES.length}`,
  'with a running head': (body) => `Harbour General Insurance Company Limited\nHarbour Family Shield\n${body}`,
  'with its product number': (body) => `${body}\nUIN: HARHLIP26001V012526`,
};

const PATIENT = 'Patient name: Tara Demo  IP No: 55120  Date: 05/11/2026';
const BILL = `Blue Heron Hospital\nFINAL BILL\n${PATIENT}\nRoom rent  12,000\nNursing charges  3,000\nNet payable  15,000`;
const COUNT = `Kestrel Laboratory\nHAEMOGRAM\n${PATIENT}\nTest  Result  Reference range\nPlatelet count  42,000 /cumm  150000 - 410000`;
const DENIAL = `Harbour General Insurance Company Limited\nDate: 20/11/2026  Claim No: 44710\nDear Sir,\nWe regret that the claim is repudiated under clause 4.2.\nYours faithfully`;

const classified = (pages) => classify({ name: 'scan.pdf', pages });
const kindsOf = (pages) => classified(pages).kinds.toSorted();

describe.each(Object.entries(PRINTINGS))('a wording %s', (_, print) => {
  const wording = BODIES.map(print);

  it('is a policy on every page, and nothing else', () => {
    expect(classified(wording).pagesByKind).toEqual({ policy_copy: wording.map((_, at) => at + 1) });
  });

  it('is a policy by any one page of its terms', () => {
    for (const page of wording.slice(0, 3)) expect(kindsOf([page])).toEqual(['policy_copy']);
  });

  it('is no bill by its list of charges', () => expect(kindsOf(wording.slice(-1))).not.toContain('final_bill'));

  it('hides no paper that is merged before it, within it or after it', () => {
    const { pagesByKind } = classified([DENIAL, ...wording.slice(0, 9), COUNT, ...wording.slice(9), BILL]);
    expect(pagesByKind).toEqual({
      denial_letter: [1],
      policy_copy: expect.toSatisfy((pages) => pages.length === wording.length),
      platelet_report: [11],
      final_bill: [wording.length + 3],
    });
  });

  it('hides no paper at the end of one long text', () => {
    expect(kindsOf([[...wording, BILL].join('\n\n')])).toEqual(['final_bill', 'policy_copy']);
  });
});

it('finds the papers in a bundle that is numbered straight through', () => {
  const bundle = [...BODIES, BILL, COUNT].map((page, at, all) => `${page}\nPage ${at + 1} of ${all.length}`);
  expect(kindsOf(bundle)).toEqual(['final_bill', 'platelet_report', 'policy_copy']);
});

it("takes a page of terms behind a payer's letter for the letter's own", () => {
  expect(kindsOf([DENIAL, BODIES[2]])).toEqual(['denial_letter']);
});
