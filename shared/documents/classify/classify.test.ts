import { describe, expect, it } from 'vitest';
import { classify } from './classify';

const CBC = `Kestrel Laboratory\nHAEMOGRAM\nTest  Result  Unit  Reference range\nHaemoglobin  13.1  g/dL  13 - 17\nPlatelet count  42,000  /cumm  150000 - 410000`;
const NS1 = `Kestrel Laboratory\nSEROLOGY\nSample: serum  Collected 02/08/2026\nDengue NS1 antigen  POSITIVE\nMethod: ELISA`;
const SUMMARY = `Blue Heron Hospital\nDISCHARGE SUMMARY\nDOA 01/08/2026  DOD 05/08/2026\nFinal diagnosis: dengue fever\nPresented with fever for four days.`;
const RESULTS = `INVESTIGATIONS\nTest  Result  Reference range\nPlatelet count  42,000  150000 - 410000\nNS1 antigen  Positive\nX-RAY CHEST\nNormal study.\nCondition at discharge: stable\nDischarge advice: rest, review after a week.`;
const BILL = `Blue Heron Hospital\nFINAL BILL\nRoom rent  12,000\nNursing charges  3,000\nLaboratory  4,200\nRadiology  900\nNet payable  20,100`;
const kindsOf = (pages, name = 'scan.pdf', label = null) => classify({ name, label, pages }).kinds.toSorted();

describe('a merged file', () => {
  it('gives each kind its pages', () => {
    expect(classify({ name: 'all.pdf', pages: [SUMMARY, RESULTS, '', NS1, CBC, BILL] }).pagesByKind).toEqual({
      discharge_summary: [1, 2],
      ns1_report: [4],
      platelet_report: [5],
      final_bill: [6],
    });
  });

  it.each(['\n', '\n\n', '\n-----------\n', '\n--- Page 2 ---\n'])('is parted within a page at %j', (between) => {
    expect(kindsOf([[SUMMARY, CBC, BILL].join(between)])).toEqual([
      'discharge_summary',
      'final_bill',
      'platelet_report',
    ]);
  });

  it("does not take a summary's own parts for reports", () => {
    expect(kindsOf([`${SUMMARY}\n${RESULTS}`])).toEqual(['discharge_summary']);
  });
});

describe('name and slot', () => {
  it('yield to the text', () => expect(kindsOf([BILL], 'DS.pdf', 'Discharge summary')).toEqual(['final_bill']));
  it('speak for an illegible file', () => expect(kindsOf(['~~ 1l1'], 'ICP day 2.jpg')).toEqual(['indoor_case_papers']));
  it('put the slot first', () => expect(kindsOf([], 'cbc.jpg', 'NS1 report')).toEqual(['ns1_report']));
  it('let a blood count fill a slot for lab reports', () =>
    expect(kindsOf([CBC], 'a.pdf', 'Investigation reports')).toEqual(['lab_report', 'platelet_report']));
  it('never let it fill the slot for NS1', () => expect(kindsOf([CBC], 'ns1.pdf', 'NS1')).toEqual(['platelet_report']));
});

it.each([
  [[], 'Documents checklist\n1. Claim form\n2. Discharge summary\n3. Final bill\n4. NS1 report\n5. Cancelled cheque'],
  [
    [],
    'Dear Sir,\nPlease find enclosed the following documents for claim 4471:\nDischarge summary\nFinal bill\nPlatelet report\nRegards, insurance desk',
  ],
  [
    [],
    'Good TPA Ltd\nSub: Query on claim no 4471\nDear Sir, we are unable to process the claim until you reply. Kindly submit the following documents: indoor case papers, NS1 report and vitals chart.',
  ],
  [[], 'Kestrel Laboratory\nTEST REQUISITION FORM\nTests requested: CBC, platelet count, dengue NS1\nSample: blood'],
  [[], 'Blue Heron Hospital\nINTERIM BILL\nRoom rent  6,000\nNursing charges  1,500\nTotal  7,500'],
  [
    [],
    'CONSENT FOR SURGERY\nI give my consent for appendicectomy under anaesthesia. The surgeon has explained to me the risks, including blood loss.\nWitness',
  ],
  [
    [],
    'Good TPA Ltd\nCashless Authorization Letter\nClaim no 4471, policy no 99812. Your request is approved.\nTotal authorised amount Rs 40,000. Send the discharge summary and final bill.',
  ],
  [
    [],
    'Know your dengue\nWhat is dengue? A fever spread by mosquitoes. An NS1 test is positive in the first 5 days, and the platelet count may fall below 100000. Drink fluids and see a doctor.',
  ],
  [
    [],
    'Sunrise Stationers\nTAX INVOICE  GSTIN 36AAAAA0000A1Z5\nItem  HSN  Qty  Rate  Amount\nA4 paper  4802  10  250  2500\nCGST 150  SGST 150  Total 2800',
  ],
  [
    ['lab_report'],
    'Kestrel Laboratory\nDENGUE SEROLOGY\nDengue IgM  Positive\nDengue IgG  Negative\nNote: NS1 antigen may be negative after day 5. Monitor platelet count every 24 hours.',
  ],
  [
    ['lab_report'],
    'Kestrel Laboratory\nLIVER FUNCTION TEST\nClinical details: NS1 positive, platelets 42,000\nSGPT  112  U/L  7 - 56\nSGOT  140  U/L  5 - 40',
  ],
  [
    ['ns1_report'],
    'Kestrel Laboratory\nDengue NS1 antigen  Reactive\nMethod: ELISA  Sample: serum\nInterpretation:\nA positive result should be followed by a platelet count every 24 hours.\nCross reaction with chikungunya is known.',
  ],
  [['lab_report', 'platelet_report'], `${CBC}\nSerum creatinine  1.1  mg/dL  0.7 - 1.3`],
  [
    ['platelet_report'],
    'Date  Hb  PCV  Platelets\n02/08  13.1  44  88,000\n03/08  13.9  47  42,000\n04/08  13.0  43  61,000\nLab technician',
  ],
  [
    ['imaging_report'],
    'City X-ray and Scan Centre\nMRI RIGHT KNEE\nCompared with the X-ray of 2 May.\nComplete tear of the ACL, hyperintense on T2.\nImpression: ACL tear.',
  ],
  [
    ['prescription'],
    'Dr A. Sample MBBS\nRx\nTab Paracetamol 650 mg 1-1-1 x 3 days\nORS\nAdv:\nCBC\nDengue NS1\nX-ray chest PA view',
  ],
  [
    ['itemised_bill'],
    'Blue Heron Hospital\nDETAILED BILL\nDate  Service  Qty  Amount\n01/08  Room rent  1  3000\nLABORATORY\n01/08  CBC  1  300\n01/08  Dengue NS1  1  600\nRADIOLOGY\n02/08  X-ray chest PA view  1  450',
  ],
  [
    ['denial_letter'],
    'Dear Sir,\nWe have seen the discharge summary, indoor case papers and platelet reports. The vitals were stable and the patient could have been treated as an out-patient. Hence the claim is not payable under clause 4.2.',
  ],
  [
    ['emergency_certificate'],
    'TO WHOM IT MAY CONCERN\nThis is to certify that the patient was brought to casualty in shock and was admitted as an emergency. There was no time for prior intimation.',
  ],
  [['discharge_summary'], 'MAA HOSPlTAL\nD1SCHARGE SUMMARV\nNarne: sample person'],
])('tells %j from its text: %j', (kinds, text) => expect(kindsOf([text])).toEqual(kinds));

it('does not believe the name of a note that only asks for the paper', () => {
  const pages = ['Please arrange to send the NS1 report and platelet count at the earliest.'];
  expect(classify({ name: 'ns1.pdf', pages }).kinds).toEqual([]);
});

describe('standard terms change nothing', () => {
  const TERMS = `
1. This paper shall not be copied except in full, and will not be valid for any purpose other than a claim under a policy.
2. The insured must pay any sum which the insurer may refuse, whether or not it is covered by the insurance.
3. Refunds will be made only to a bank account, for which a cancelled cheque with the IFSC code must be given.
4. Any dispute shall be subject to the courts of the city, unless the policy or the law provides otherwise.`;

  it.each([CBC, NS1, SUMMARY, BILL])('at the foot of %j', (paper) => {
    expect(kindsOf([paper + TERMS])).toEqual(kindsOf([paper]));
    expect(kindsOf([`${paper}\nPage 1 of 2`, `${TERMS}\nPage 2 of 2`])).toEqual(kindsOf([paper]));
  });
});
