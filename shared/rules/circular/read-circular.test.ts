import { expect, test } from 'vitest';
import faults from '../../../eval/cases/circulars/faults.json' with { type: 'json' };
import { describeRule } from '../describe-rule';
import { readCircular } from './read-circular';

const sentences = (text) =>
  readCircular(text)
    .map((part) => describeRule({ ...part, severity: 'block' }))
    .join(' ');
const NOTHING = 'It asks for nothing that can be checked.';
const FROM = 'In force from 15 Dec 2026.';

test.each([
  ['plain', `Block Niva Bupa gallstones claims unless they have the imaging report and the operative notes. ${FROM}`],
  ['nodx', `Block Care Health claims unless they have the indoor case papers. ${FROM}`],
  [
    'amount',
    `Block Tata AIG cataract reimbursement claims above ₹50,000 unless they have the implant invoice. ${FROM}`,
  ],
  ['intim', `Block ICICI Lombard malaria claims unless they have a delay in intimation of at most 48 hours. ${FROM}`],
  [
    'stay',
    `Block Bajaj General gastroenteritis claims unless they have a length of stay of at least 48 hours. ${FROM}`,
  ],
  ['adm', 'Block Go Digit hernia claims unless they have the imaging report. For admissions from 30 Dec 2026.'],
  ['plt', NOTHING],
  [
    'list',
    'Block SBI General appendicitis claims unless they have the imaging report, the operative notes and the lab report. In force from 1 Jan 2027.',
  ],
  [
    'range',
    'Block Acko pneumonia claims unless they have the X-ray report. In force from 1 Dec 2026 until 15 Dec 2026.',
  ],
  [
    'appeal',
    `Block Royal Sundaram coronary disease appeal packets denied for “Pre-existing disease” unless they have the first consultation paper. ${FROM}`,
  ],
  ['tpa', `Block all dengue claims through Medi Assist unless they have the platelet report. ${FROM}`],
  ['filing', NOTHING],
  [
    'plt2',
    `Block United India dengue claims with a platelet count of at least 1,00,001/µL unless they have the treating doctor's certificate. ${FROM}`,
  ],
  [
    'stay2',
    `Block New India pneumonia claims with a length of stay of at least 121 hours unless they have the indoor case papers. ${FROM}`,
  ],
])('the circular "%s" is read as written, or left blank', (name, sentence) =>
  expect(sentences(faults[name])).toBe(sentence),
);

test.each([
  ['Dengue claims do not require the NS1 report.', 'Stop asking all dengue claims for the NS1 antigen report.'],
  [
    'Pneumonia claims must enclose either the X-ray report or the CT scan report.',
    'Block all pneumonia claims unless they have either the X-ray report or the imaging report.',
  ],
  [
    'Pre-authorisation requests must include the first consultation paper.',
    'Block all pre-authorisation packets unless they have the first consultation paper.',
  ],
  [
    'Claims for dengue, malaria and typhoid must enclose the vitals chart.',
    'Block all dengue, malaria or enteric fever claims unless they have the vitals chart.',
  ],
  [
    'All claims other than maternity must enclose the vitals chart.',
    'Block all claims other than maternity unless they have the vitals chart.',
  ],
  [
    'The NS1 report is no longer required; the discharge summary must be enclosed.',
    'Block all claims unless they have the discharge summary. Stop asking them for the NS1 antigen report.',
  ],
  [
    'Dengue claims are no longer accepted without the NS1 report.',
    'Block all dengue claims unless they have the NS1 antigen report.',
  ],
  [
    'For knee osteoarthritis a four-week trial is no longer accepted. Appeals must show at least six weeks of failed conservative treatment and enclose the X-ray report.',
    'Block all knee osteoarthritis appeal packets unless they have the X-ray report and a conservative trial of at least 6 weeks.',
  ],
  [
    'Dengue appeals on the need for admission must enclose the vitals chart.',
    'Block all dengue appeal packets denied for “Hospitalization not justified” unless they have the vitals chart.',
  ],
  [
    'We will not process hernia claims if the operative notes are not enclosed.',
    'Block all hernia claims unless they have the operative notes.',
  ],
  [
    'Dengue claims must include the NS1 report only if the platelet count is 50,000 or below.',
    'Block all dengue claims with a platelet count of at most 50,000/µL unless they have the NS1 antigen report.',
  ],
  ['Reports that the NS1 report is no longer required are incorrect.', NOTHING],
])('%s', (text, sentence) => expect(sentences(text)).toBe(sentence));

test.each([
  ['The conservative trial is raised from 4 weeks to 6 weeks.', { measure: 'conservative_trial_days', atLeast: 42 }],
  ['We require 8 weeks of physiotherapy instead of 4 weeks.', { measure: 'conservative_trial_days', atLeast: 56 }],
  ['Considered only where platelets are 50,000 per microlitre or lower.', { measure: 'platelet_count', atMost: 50000 }],
  [
    'Late intimation is condoned only if it reached us within 72 hours.',
    { measure: 'intimation_delay_hours', atMost: 72 },
  ],
  ['Claims with a stay of less than 24 hours will be rejected.', { measure: 'stay_hours', atLeast: 24 }],
])('%s', (text, bound) => expect(readCircular(text)[0].requires.measures).toEqual([bound]));

test.each([
  faults.plt,
  faults.filing,
  ...[
    'Maternity claims with a caesarean',
    'Maternity claims by LSCS',
    'Caesarean claims',
    'Dengue claims with pneumonia',
    'Dengue claims requiring transfusion',
    'Severe dengue claims',
    'Fracture claims following a road accident',
    'Claims for fracture of the hip',
    'Cataract claims (multifocal lens)',
    'Claims needing a ventilator',
  ].flatMap((claims) => [`${claims} must enclose the vitals chart.`, `The vitals chart is mandatory for ${claims}.`]),
  'Claims for bariatric surgery must enclose the operative notes.',
  'Chikungunya and dengue claims must enclose the platelet report.',
  'Cataract claims of patients under 50 years must enclose the first consultation paper.',
  'Fracture claims must enclose the FIR if the injury was in a road accident.',
  'Hernia claims must enclose the operative notes or a signed declaration.',
  'Dengue claims must include the NS1 report, unless the patient was transferred from another hospital.',
  'Dengue claims must include the NS1 report in the event of death.',
  'Dengue claims treated in the ICU must include indoor case papers.',
  'Claims with room rent above Rs 5,000 per day must include indoor case papers.',
  'Dengue claims must enclose the vitals chart. This does not apply to government hospitals.',
])('what a rule cannot hold is left blank, and quoted: %s', (text) => {
  expect(sentences(text)).toBe(NOTHING);
  expect(readCircular(text)[0].unread).not.toEqual([]);
});

const DATED = 'From 1 March 2027 the claim file must include the vitals chart.';

test.each([
  'The trial wraps up on 31 May 2027.',
  'Admissions after 31 May 2027 are not covered.',
  'Maternity admissions need not comply.',
  'The threshold is a claimed amount above Rs. 1,00,000.',
  'The indoor case papers will be accepted instead.',
  'This is a proposal only.',
  'This applies to hospitals in Kerala only.',
  'The requirement is deferred until further notice.',
])('a sentence that the rule does not account for leaves it blank, and is quoted: %s', (sentence) => {
  expect(sentences(`${DATED} ${sentence}`)).toBe(NOTHING);
  expect(readCircular(`${DATED} ${sentence}`)[0].unread).toEqual([sentence]);
});

test.each([
  'Our earlier circular of 5 May 2025 on cataract packages remains in force.',
  'The discharge summary and final bill continue to be required as before.',
  'Training sessions will be conducted on 10 and 17 March 2027.',
  'The average claim is now about Rs. 62,000.',
  'An X-ray report may be added where available.',
])('a sentence that sets nothing changes nothing: %s', (sentence) =>
  expect(readCircular(`${DATED} ${sentence}`)).toEqual(readCircular(DATED)),
);

test.each([
  ['Claims will be accepted without the vitals chart.', 'Stop asking'],
  ['Claims will not be accepted without the vitals chart.', 'Block'],
  ['Claims will be returned if the vitals chart is missing.', 'Block'],
  ['Claims will no longer be returned if the vitals chart is missing.', 'Stop asking'],
])('%s', (text, verb) => expect(sentences(text)).toMatch(new RegExp(`^${verb} all claims`)));

test('a text that is too long to read whole gives no rule, and says why', () => {
  const rule = 'Star Health requires the NS1 report for all dengue claims. ';
  expect(readCircular(rule.repeat(400))).toMatchObject([
    { requires: { allOf: [] }, unread: [expect.stringContaining('20,000 characters')] },
  ]);
});
