import { formatDay, HOURS_A_DAY } from '../../text/dates';
import { phrases } from '../../text/phrases';
import { idsOf } from '../../vocabulary/catalogue';
import { DIAGNOSIS_GROUPS } from '../../vocabulary/diagnoses';
import { formatMeasure } from '../../vocabulary/measures';
import { type AppealFile, DOCTORS_PAPERS, type Found, REPORTS_FIRST } from '../letter/appeal-file';
import { said, shown } from '../letter/sentences';
import { names, tellsWhy } from '../passages/asked';
import { clause } from '../passages/clauses';
import { isDoctorsNote } from '../passages/paper';
import { COMPLAINTS, DANGER, EARLIER_CARE, FAILED_CARE, OPINION, RESULTS, WARD_CARE } from './examples';
import { againstUs, type Standard, sureOf, type Working } from './standard';

const QUICK_TESTS = {
  ns1_result: 'NS1 antigen',
  widal_result: 'Widal test',
  malaria_result: 'malaria test',
  troponin_result: 'troponin',
};
const LOW_PLATELETS = 100_000;
const SHORT_STAY = phrases('24[- ]?h*|twenty.four|day.?care');
const ASKS_FOR_A_TRIAL = phrases('conservative*|physio*|non-?surgical');

const dated = ({ on }: Found) => (on ? ` on ${formatDay(on)}` : '');

/** A table of counts is no sentence, so its lowest is put in our words. */
function results(file: AppealFile): Working {
  const positive = idsOf(QUICK_TESTS).flatMap((topic) => {
    const result = file.first(topic, REPORTS_FIRST);

    return result?.value === 'positive' ? shown(`The ${QUICK_TESTS[topic]} was positive${dated(result)}`, result) : [];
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
  if (!DIAGNOSIS_GROUPS[file.claim.diagnosisGroup ?? 'other'].needsTrial && !ASKS_FOR_A_TRIAL.test(words)) return [];
  const tried =
    file.greatest('conservative_trial_days', ['physiotherapy_record']) ??
    file.greatest('conservative_trial_days', REPORTS_FIRST);
  const length = tried && formatMeasure('conservative_trial_days', tried.value);
  return tried ? [{ sentences: [shown(`Conservative treatment was tried for ${length}`, tried)] }] : [];
}

function lengthOfStay(file: AppealFile, words: string): Working[] {
  if (!SHORT_STAY.test(words)) return [];
  const [hours, admitted] = [file.measure('stay_hours') ?? 0, file.first('admitted_at', DOCTORS_PAPERS)];
  const left = file.first('discharged_at', DOCTORS_PAPERS);
  if (hours >= HOURS_A_DAY && admitted)
    return [{ sentences: [shown(`The stay lasted ${Math.floor(hours)} hours`, admitted, left)] }];
  const dayCare = clause('day.?care', 'Day care treatment is covered, and the limit of 24 hours does not apply to it.');
  const sentences = file.first('day_care') ? [said('Day-care treatment needs no stay of 24 hours.')] : [];
  return [{ clauses: [dayCare], sentences }];
}

const conceded = (file: AppealFile): Working[] =>
  file.first('admission_needed', ['doctor_certificate'])
    ? []
    : againstUs(file.denied('admission_needed', DOCTORS_PAPERS));

/** A diagnosis alone does not show that care was needed. */
const showsNeed = sureOf((passage) => tellsWhy(passage) || isDoctorsNote(passage.paper));

export const ADMISSION: Standard = {
  name: 'admission',
  like: [OPINION, COMPLAINTS, ...DANGER, FAILED_CARE, ...RESULTS, WARD_CARE],
  work: ({ file, words }) => [results(file), ...trial(file, words), ...lengthOfStay(file, words), ...conceded(file)],
  suffices: showsNeed,
  rule: 'Whether an admission was necessary depends on the condition of the patient and the care that it called for.',
  need: { what: 'a signed statement of the findings and the treatment that made admission necessary', from: 'doctor' },
};

export const TREATMENT: Standard = {
  name: 'treatment',
  like: [
    'It was needed in view of these findings, or to rule out a serious cause.',
    'The culture grew an organism that was resistant to the first antibiotic, and sensitive to this one.',
    ...DANGER,
  ],
  work: ({ file, words }) => (ASKS_FOR_A_TRIAL.test(words) ? trial(file, words) : []),
  seeksByName: true,
  // Where only the bill names a drug, no finding can be offered as its reason.
  narrow: (passages, asked) =>
    asked.subject.size === 0 || passages.some((passage) => !/^urine/i.test(passage.quote) && names(passage, asked))
      ? passages
      : [],
  // That a drug was given does not say why.
  suffices: (chosen, asked) => chosen.some(({ passage }) => names(passage, asked) && tellsWhy(passage)),
  need: { what: 'a signed statement of why this was medically necessary', from: 'doctor' },
};

/** Where the surgery or therapy itself is refused, what led to it answers too. */
export const WHOLE_TREATMENT: Standard = {
  ...TREATMENT,
  name: 'admission',
  like: [...TREATMENT.like, OPINION, FAILED_CARE, EARLIER_CARE, ...RESULTS],
  seeksByName: undefined,
  narrow: undefined,
  suffices: showsNeed,
};

export const LENGTH_OF_STAY: Standard = {
  name: 'stay',
  like: [
    'Impression: a complication developed, such as anaphylaxis, embolism, sepsis or a leak.',
    'Still on noradrenaline, oxygen or the ventilator, and weaning failed.',
    'Shifted to the ICU, and needed dialysis.',
    'The stay was extended, as she was not fit for discharge or for the ward.',
    ...DANGER,
  ],
  suffices: showsNeed,
  need: { what: 'a signed note confirming the need for each of these days', from: 'doctor' },
};

export const UNDECIDED: Standard = {
  ...ADMISSION,
  name: 'undecided',
  alsoIn: ['history'],
  like: [
    'The diagnosis is confirmed by the tests, and treatment is needed urgently.',
    'This is the first presentation, with no past history of it.',
    'Date of first inception, renewed continuously.',
    ...ADMISSION.like,
  ],
  suffices: undefined,
  rule: undefined,
  request: 'Please specify any term of the policy, or any paper, that stands in the way.',
};
