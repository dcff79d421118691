import type { ValueTopic } from '../../documents/facts/topics/topics';
import { TOPICS } from '../../documents/facts/topics/topics';
import { formatDay } from '../../text/dates';
import { phrases } from '../../text/phrases';
import { DIAGNOSIS_GROUPS } from '../../vocabulary/diagnoses';
import { formatMeasure } from '../../vocabulary/measures';
import { type AppealFile, DOCTORS_PAPERS, type Found, REPORTS_FIRST } from '../letter/appeal-file';
import { said, shown } from '../letter/sentences';
import {
  COMPLAINTS,
  DANGER,
  EARLIER_CARE,
  FAILED_CARE,
  IMPRESSION,
  ITS_TERM,
  names,
  OPINION,
  onTheDays,
  RESULTS,
  term,
  WARD_CARE,
} from './findings';
import { anyFound, type Standard, type Working } from './standard';

const QUICK_TESTS: ValueTopic[] = ['ns1_result', 'widal_result', 'malaria_result', 'troponin_result'];
const LOW_PLATELETS = 100_000;
const SHORT_STAY = phrases('24[- ]?h*|twenty.four|day.?care');
const ASKS_FOR_A_TRIAL = phrases('conservative*|physio*|non-?surgical');

const dated = ({ on }: Found) => (on ? ` on ${formatDay(on)}` : '');

/** A table of counts is no sentence, so its lowest is put in our words. */
function results(file: AppealFile): Working {
  const positive = QUICK_TESTS.flatMap((topic) => {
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
  if (hours >= 24 && admitted)
    return [
      {
        sentences: [
          shown(`The stay lasted ${Math.floor(hours)} hours`, admitted, file.first('discharged_at', DOCTORS_PAPERS)),
        ],
      },
    ];
  const dayCare = term('day.?care', 'Day care treatment is covered, and the limit of 24 hours does not apply to it.');
  const sentences = file.first('day_care') ? [said('Day-care treatment needs no stay of 24 hours.')] : [];
  return [{ sought: [dayCare, ITS_TERM], sentences }];
}

function conceded(file: AppealFile): Working[] {
  const found =
    !file.first('admission_needed', ['doctor_certificate']) && file.denied('admission_needed', DOCTORS_PAPERS);
  return found ? [{ against: { why: `the record says “${found.quote}”`, isVerified: false } }] : [];
}

const GIVES_A_REASON = phrases(
  'because|in view of|due to|owing to|hence|therefore|(?:as|since) (?:the|she|he|it)|so|for which|necessary|needs?|needed|required',
  'to (?:correct|treat|rule out|exclude|prevent|control)|indication|advised|despite|resistant|changed to|for [a-z]+(?:ia|ion|is|ock)',
);
const OF_A_LAB = phrases('lab*|cumulative|biochemistry|ha?ematology|investigation|flow sheet');
const OF_A_CULTURE = phrases('antibiotics?|culture|antifungal');
const OF_DIAGNOSIS = phrases('diagnosis|history');
const ON_ARRIVAL = phrases('diagnosis|history|complaints?|examination|o/e|arrival|illness');
const NOT_FIT = phrases(
  'not fit for|discharge (?:was )?(?:deferred|postponed)|(?:stay|icu care) was (?:extended|prolonged|continued)|needs? ~ (?:days?|icu|monitoring)|could not be (?:shifted|discharged)',
);

export const ADMISSION: Standard = {
  sought: [OPINION, COMPLAINTS, DANGER, FAILED_CARE, RESULTS, WARD_CARE],
  work: (file, words) => [results(file), ...trial(file, words), ...lengthOfStay(file, words), ...conceded(file)],
  suffices: (found) =>
    found.some(({ sought }) => sought === OPINION) || new Set(found.map(({ sought }) => sought)).size > 1,
  rule: 'Whether an admission was necessary depends on the condition of the patient and the care that it called for.',
  need: { what: 'a signed statement of the findings and the treatment that made admission necessary', from: 'doctor' },
};

export const TREATMENT: Standard = {
  sought: [
    {
      like: ['It was needed in view of these findings, or to rule out a serious cause.'],
      cue: GIVES_A_REASON,
      holds: names,
      most: 2,
      decides: true,
    },
    {
      like: ['The culture grew an organism that was resistant to the first antibiotic, and sensitive to this one.'],
      cue: phrases('esbl|mrsa|grew|grown|resistant|sensitive'),
      holds: ({ quote }) => !quote.includes(' | ') && !quote.includes(' = '),
      when: OF_A_CULTURE,
      most: 2,
    },
    {
      cue: phrases('sensitive|s$'),
      holds: (passage, asked) => passage.quote.includes(' | ') && names(passage, asked),
      when: OF_A_CULTURE,
    },
    {
      cue: phrases('(?:piperacillin|ceftriaxone|cefoperazone)[^;]* (?:\\| r|; .*resistant)$'),
      when: OF_A_CULTURE,
      most: 2,
    },
    {
      holds: (passage, asked) => !passage.readOut && !OF_A_LAB.test(passage.paper.name) && names(passage, asked),
      isLastResort: true,
      most: 2,
    },
    { ...FAILED_CARE, when: ASKS_FOR_A_TRIAL },
    { ...OPINION, in: ['note'], holds: names },
    { ...ITS_TERM, most: 1, decides: undefined },
  ],
  work: (file, words) => (ASKS_FOR_A_TRIAL.test(words) ? trial(file, words) : []),
  suffices: anyFound,
  need: { what: 'a signed statement of why this was medically necessary', from: 'doctor' },
};

/** Where the surgery or therapy itself is refused, what led to it answers too. */
export const WHOLE_TREATMENT: Standard = {
  ...TREATMENT,
  sought: [
    ...TREATMENT.sought,
    OPINION,
    { ...FAILED_CARE, most: 3 },
    { ...EARLIER_CARE, when: ASKS_FOR_A_TRIAL },
    IMPRESSION,
  ],
  suffices: undefined,
};

export const LENGTH_OF_STAY: Standard = {
  sought: [
    {
      like: ['Impression: a complication developed, such as anaphylaxis, embolism, sepsis or a leak.'],
      cue: phrases('anaphyla*|embolism|syndrome|complicat*|leak|sepsis|pneumonia|infection|failure|ileus|developed'),
      holds: (passage, asked) => !OF_DIAGNOSIS.test(passage.under.toLowerCase()) && onTheDays(passage, asked),
      most: 2,
    },
    {
      ...DANGER,
      holds: (passage, asked) => !ON_ARRIVAL.test(passage.under.toLowerCase()) && onTheDays(passage, asked),
      most: 4,
    },
    {
      like: [
        'Still on noradrenaline, oxygen or the ventilator, and weaning failed.',
        'Shifted to the ICU, and needed dialysis.',
      ],
      cue: phrases(
        'norad*|vasopress*|inotrop*|ventilat*|bipap|cpap|hfnc|niv|dialysis|sled|crrt|shifted to (?:the )?icu|expected discharge|likely discharge',
      ),
      holds: onTheDays,
      most: 4,
    },
    {
      like: ['The stay was extended, as she was not fit for discharge or for the ward.'],
      cue: NOT_FIT,
      most: 2,
      decides: true,
    },
  ],
  suffices: (found) => found.some(({ passage }) => NOT_FIT.test(passage.quote.toLowerCase())),
  need: { what: 'a signed note confirming the need for each of these days', from: 'doctor' },
};

export const UNDECIDED: Standard = {
  ...ADMISSION,
  sought: [
    IMPRESSION,
    {
      like: ['The diagnosis is confirmed by the tests, and treatment is needed urgently.'],
      cue: phrases('confirmed|urgent*|wors*|now \\d'),
      most: 3,
      decides: true,
    },
    {
      like: ['This is the first presentation, with no past history of it.'],
      cue: phrases('first (?:presentation|episode)|newly|new.onset|no similar \\w+'),
      in: ['record', 'history'],
    },
    ...ADMISSION.sought,
    {
      ...term(
        'first inception|(?:insured|covered|member) since|renewed continuously|(?:current|policy) period|period of insurance|waived',
        'Date of first inception, renewed continuously.',
      ),
      most: 4,
    },
  ],
  rule: undefined,
  request: 'If any term of the policy or any paper stands in the way, please name it.',
};
