import { readFileSync } from 'node:fs';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { seeded } from '../../classify/render';

export interface Sheet {
  text: string;
  kinds: DocumentKind[];
}

const random = seeded(7);
const oneOf = (choices: string[]) => choices[Math.floor(random() * choices.length)] ?? '';
const between = (least: number, most: number) => least + Math.floor(random() * (most - least));
const times = <Item>(count: number, make: (at: number) => Item) => Array.from({ length: count }, (_, at) => make(at));
const row = (...cells: unknown[]) => cells.map((cell) => `${cell}`.padEnd(Math.floor(96 / cells.length))).join('');
const day = (at: number) => `${String(3 + (at % 7)).padStart(2, '0')}/08/2026`;
const hour = (at: number) => `${String(at % 24).padStart(2, '0')}:00`;

const NOTES = [
  'Seen by the consultant. Fever persists with body ache and nausea, oral intake is poor.',
  'Conscious and oriented. Chest clear, abdomen soft with mild tenderness in the epigastrium.',
  'No bleeding from any site. Urine output is adequate. Continue the same treatment.',
  'Complains of headache and pain behind the eyes. Tepid sponging done and paracetamol given.',
  'Relatives were counselled about the illness and its warning signs. Watch for hypotension.',
  'Slept well in the night. Two episodes of vomiting in the morning, antiemetic given.',
];
const ITEMS = [
  'Room rent',
  'Nursing charges',
  'Consultant visit',
  'IV cannula 20G',
  'Syringe 5 ml',
  'Gloves',
  'Dressing',
];
const DRUGS = ['Dolo 650 tab', 'Pan 40 inj', 'Emeset 4 mg inj', 'NS 500 ml', 'RL 500 ml', 'ORS sachet'];
const TESTS = ['Serum creatinine', 'Blood urea', 'Total bilirubin', 'Direct bilirubin', 'Serum calcium', 'Uric acid'];

const notes = (count: number) => times(count, (at) => `${at % 4 ? '' : `${day(at)} ${hour(at)}  `}${oneOf(NOTES)}`);
const report = (first: string[]) => [
  row('Test', 'Result', 'Unit', 'Reference range'),
  ...first,
  ...TESTS.map((test) => row(test, (0.5 + random()).toFixed(1), 'mg/dL', '0.3 - 1.6')),
  '',
  'The results relate only to the sample as it was received, and are to be read with the clinical picture.',
  'Checked and signed by the consultant pathologist. End of report.',
];

/** A paper of several full pages. Its title is on the first page only, unless it is a printed form. */
function paper(title: string, kinds: DocumentKind[], pages: number, body: () => string[], isForm = true): Sheet[] {
  return times(pages, (at) => {
    const head = ['KESTREL MULTISPECIALITY HOSPITAL (synthetic)', 'Plot 14, Ring Road, Hyderabad 500081', ''];
    const patient = [row('Patient: Kavya Rao', 'Age/Sex: 34 / F', 'IP No: 26/08812'), ''];
    const lines = [
      ...head,
      ...(at === 0 || isForm ? [title] : []),
      ...patient,
      ...body(),
      '',
      `Page ${at + 1} of ${pages}`,
    ];
    return { text: lines.join('\n'), kinds };
  });
}

const sample = (name: string, ...kinds: DocumentKind[]): Sheet => ({
  text: readFileSync(`eval/cases/classify/samples/${name}.txt`, 'utf8'),
  kinds,
});

/** A week's stay for dengue, in 60 pages, as a desk merges it into one scan. */
export const CLAIM_FILE: Sheet[] = [
  ...paper(
    'CLAIM FORM - PART B (TO BE FILLED IN BY THE HOSPITAL)',
    ['claim_form'],
    3,
    () => [
      'The issue of this form is not to be taken as an admission of liability',
      ...times(26, () =>
        row(oneOf(['Name of the insured:', 'Hospital ID:', 'Type of admission:']), '', 'Registration no:'),
      ),
    ],
    false,
  ),
  sample('aadhar front back', 'id_proof'),
  ...paper(
    'DISCHARGE SUMMARY',
    ['discharge_summary'],
    4,
    () => [
      oneOf(['Final diagnosis: Dengue fever with thrombocytopenia', 'Condition at discharge: stable']),
      'Course in hospital',
      ...times(30, () => oneOf(NOTES)),
    ],
    false,
  ),
  ...paper(
    'DETAILED BILL BREAK-UP',
    ['itemised_bill'],
    7,
    () => [
      row('Date', 'Particulars', 'Qty', 'Rate', 'Amount'),
      ...times(36, (at) => [between(1, 4), between(2, 90) * 10, at]).map(([count = 1, rate = 1, at = 0]) =>
        row(day(at), oneOf(ITEMS), count, `${rate}.00`, `${count * rate}.00`),
      ),
    ],
    false,
  ),
  ...paper('PHARMACY BILL', ['pharmacy_bill'], 6, () => [
    'Drug licence no. 20B/1142',
    row('Drug', 'Batch', 'Expiry', 'Qty', 'MRP'),
    ...times(14, () => row(oneOf(DRUGS), `B${between(1000, 9999)}`, '11/27', between(1, 9), `${between(20, 300)}.00`)),
  ]),
  sample('scan0044', 'ns1_report'),
  ...paper('HAEMATOLOGY: COMPLETE BLOOD COUNT', ['platelet_report'], 7, () => [
    row('Test', 'Result', 'Unit', 'Reference range'),
    row('Haemoglobin', '12.8', 'g/dL', '12 - 15'),
    row('Total leucocyte count', between(3000, 5000), '/cumm', '4000 - 11000'),
    ...['Neutrophils', 'Lymphocytes', 'Monocytes', 'Haematocrit'].map((test) =>
      row(test, between(20, 60), '%', '20 - 70'),
    ),
    row('Platelet count', between(40, 140) * 1000, '/cumm', '150000 - 410000'),
    ...report([]).slice(-3),
  ]),
  ...paper('BIOCHEMISTRY REPORT', ['lab_report'], 4, () => report([])),
  ...paper("DOCTOR'S PROGRESS NOTES", ['indoor_case_papers'], 10, () => notes(32)),
  ...paper('NURSING NOTES', ['indoor_case_papers'], 7, () => notes(32)),
  ...paper('VITALS CHART', ['vitals_chart'], 6, () => [
    row('Time', 'Temp', 'Pulse', 'Resp', 'BP', 'SpO2'),
    ...times(24, (at) => row(hour(at), `${between(98, 103)}.2`, between(78, 112), 20, `${between(96, 124)}/70`, 98)),
  ]),
  ...paper('IV FLUID CHART', ['iv_fluid_chart'], 4, () => [
    row('Time', 'Fluid', 'Rate', 'Intake', 'Urine output'),
    ...times(24, (at) => row(hour(at), oneOf(['NS', 'RL', 'DNS']), '100 ml/hr', `${between(8, 20) * 10} ml`, '90 ml')),
  ]),
];
