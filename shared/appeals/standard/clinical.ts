import type { ValueTopic } from '../../documents/facts/topics/topics';
import { TOPICS } from '../../documents/facts/topics/topics';
import { formatDay } from '../../text/dates';
import { phrases } from '../../text/phrases';
import { DIAGNOSIS_GROUPS } from '../../vocabulary/diagnoses';
import { formatMeasure } from '../../vocabulary/measures';
import { type AppealFile, DOCTORS_PAPERS, type Found, REPORTS_FIRST } from '../letter/appeal-file';
import { said, shown } from '../letter/sentences';
import type { Standard, Working } from './standard';

const TESTS: ValueTopic[] = ['ns1_result', 'widal_result', 'malaria_result', 'troponin_result'];
const LOW_PLATELETS = 100_000;
const SHORT_STAY = phrases('24[- ]?h*|twenty.four|day.?care');
const ASKS_FOR_A_TRIAL = phrases('conservative*|physio*|non-?surgical');

const dated = ({ on }: Found) => (on ? ` on ${formatDay(on)}` : '');

/** A table of counts is no sentence, so its lowest is put in our words. */
function results(file: AppealFile): Working {
  const positive = TESTS.flatMap((topic) => {
    const result = file.first(topic, REPORTS_FIRST);
    const name = TOPICS[topic].name.replace('Malaria', 'malaria').replace('Troponin', 'troponin');
    return result?.value === 'positive' ? shown(`The ${name} was positive${dated(result)}`, result) : [];
  });
  const lowest = file.least('platelet_count', REPORTS_FIRST);
  if (!lowest || lowest.value >= LOW_PLATELETS) return { sentences: positive };
  const count = shown(
    `The platelet count was down to ${lowest.value.toLocaleString('en-IN')}/µL${dated(lowest)}`,
    lowest,
  );
  return { sentences: [...positive, count] };
}

function trial(file: AppealFile, words: string): Working[] {
  if (!DIAGNOSIS_GROUPS[file.claim.diagnosisGroup ?? 'other'].needsTrial && !ASKS_FOR_A_TRIAL.test(words.toLowerCase()))
    return [];
  const tried =
    file.greatest('conservative_trial_days', ['physiotherapy_record']) ??
    file.greatest('conservative_trial_days', REPORTS_FIRST);
  const length = tried && formatMeasure('conservative_trial_days', tried.value);
  return tried ? [{ sentences: [shown(`Conservative treatment was tried for ${length}`, tried)] }] : [];
}

function lengthOfStay(file: AppealFile, words: string): Working[] {
  if (!SHORT_STAY.test(words.toLowerCase())) return [];
  const [hours, admitted] = [file.measure('stay_hours') ?? 0, file.first('admitted_at', DOCTORS_PAPERS)];
  if (hours >= 24 && admitted)
    return [
      {
        sentences: [
          shown(`The stay lasted ${Math.floor(hours)} hours`, admitted, file.first('discharged_at', DOCTORS_PAPERS)),
        ],
      },
    ];
  const terms = ['Day care treatment and procedures are covered, and the limit of 24 hours does not apply to them.'];
  return [{ terms, sentences: file.first('day_care') ? [said('Day-care treatment needs no stay of 24 hours.')] : [] }];
}

function conceded(file: AppealFile): Working[] {
  const found =
    !file.first('admission_needed', ['doctor_certificate']) && file.denied('admission_needed', DOCTORS_PAPERS);
  return found ? [{ against: { why: `the record says “${found.quote}”`, isVerified: false } }] : [];
}

const MILD = [
  'Vitals were stable and within normal limits.',
  'Afebrile, comfortable and taking orally well.',
  'No bleeding, no vomiting, no breathlessness and no warning signs.',
  'Admitted at the request of the relatives for observation and evaluation.',
  'The scan, ECG and other investigations were normal.',
  'Known case of diabetes and hypertension for ten years. Smoker, occasional alcohol.',
];

export const ADMISSION: Standard = {
  helps: [
    'Presented with high fever for days, persistent vomiting and severe abdominal pain.',
    'Unable to take anything orally, with reduced urine output.',
    'Bleeding gums, breathlessness, rigors, confusion or a seizure at arrival.',
    'On examination drowsy and severely dehydrated, BP 84/50, pulse 124, SpO2 88% on room air.',
    'Creatinine, haematocrit and white cell count were raised, and sodium and platelets fell.',
    'The scan showed consolidation, effusion, free fluid or obstruction, and the culture grew an organism.',
    'Treated with continuous IV fluids for 72 hours.',
    'IV antibiotics were given for five days.',
    'Needed oxygen, a transfusion and hourly monitoring in the ICU.',
    'Oral treatment as an outpatient had failed, and the patient worsened despite it.',
    'Admission was medically necessary because of the risk, and this could not be managed safely on an OPD basis.',
    'Physiotherapy and medicines for weeks gave no relief, and the X-ray showed advanced disease.',
    'Underwent the procedure under anaesthesia, or a supervised infusion with cardiac monitoring.',
  ],
  hurts: MILD,
  topics: [
    'admission_needed',
    'warning_sign',
    'iv_fluids_given',
    'ward_care',
    'conservative_failed',
    'life_threatening',
    'day_care',
    'impression',
  ],
  isClinical: true,
  isOfTheStay: true,
  work: (file, words) => [results(file), ...trial(file, words), ...lengthOfStay(file, words), ...conceded(file)],
  conclusion:
    'On this record the admission was medically necessary, and the treatment could not have been given in the OPD.',
  need: { what: 'a signed statement of the findings and the treatment that made admission necessary', from: 'doctor' },
};

export const TREATMENT: Standard = {
  helps: [
    'It was given because the culture grew a resistant organism, sensitive only to this drug.',
    'This was chosen over the usual treatment in view of the findings, as the alternative was unsafe or had failed.',
    'The test was done to rule out a suspected serious cause.',
  ],
  hurts: [...MILD, 'Fit for discharge, but stayed on at the request of the family.'],
  topics: ['complication', 'conservative_failed', 'life_threatening'],
  isClinical: true,
  work: trial,
  conclusion: 'On this record it was medically necessary.',
  need: { what: 'a signed statement of why this was medically necessary', from: 'doctor' },
};

export const LENGTH_OF_STAY: Standard = {
  ...TREATMENT,
  helps: [
    'Intensive care was continued as the patient still needed close monitoring, and could not be shifted.',
    'Noradrenaline, oxygen and the ventilator could be weaned and stopped only on this date.',
    'Dialysis or a transfusion was needed, and she was shifted to the ward only after that.',
    'The stay was prolonged by a complication: on the third day he developed fever, a leak and a fall in haemoglobin.',
  ],
  isOfTheStay: true,
};

export const UNDECIDED: Standard = {
  ...ADMISSION,
  helps: [...ADMISSION.helps, 'The diagnosis is confirmed by the scan, and the illness is acute and of recent onset.'],
  conclusion: 'These records allow the request to be decided now.',
};
