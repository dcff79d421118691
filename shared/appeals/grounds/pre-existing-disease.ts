import { DAYS_A_MONTH, daysIn } from '../../text/durations';
import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { findDiagnosisGroup } from '../../vocabulary/diagnoses';
import {
  ACCIDENT,
  byCertificate,
  CONTINUITY,
  DOCTOR_AGREES,
  INCEPTION,
  SHOWN,
  UNRELATED,
} from '../arguing/common-arguments';
import {
  accidentOf,
  coverAtAdmission,
  coveredBy,
  inceptionOf,
  monthsBetween,
  provisosOn,
  WAIVED,
} from '../arguing/cover';
import { confirmationOf } from '../arguing/findings';
import { concluding, type Ground, REPORTS, supportsPayer } from '../arguing/ground';
import { certified, doctorOn } from '../arguing/opinion';
import { HEALTH_CIRCULAR, LONGEST_WAIT_MONTHS, MORATORIUM_MONTHS } from '../arguing/regulations';
import { type AppealFile, DOCTORS_PAPERS, type Found } from '../letter/appeal-file';
import { dayIn, quoted, said, shown } from '../letter/points';

const OLD_ILLNESSES = [
  /hypertensi|\bhtn\b|blood pressure/i,
  /diabet|\b(?:t2)?dm\b/i,
  /asthma|copd/i,
  /thyroid/i,
  /\bckd\b|kidney disease/i,
  /\bcad\b|\bihd\b|heart disease|coronary/i,
  /arthritis|\boa\b/i,
];
/** Where no paper says when cover began, an illness of a few months is not held against the patient. */
const UNKNOWN_COVER_MONTHS = 12;

const allegesOnlyConcealment = ({ denial }: AppealFile) =>
  /disclos|declar|conceal|suppress/i.test(denial) && !/pre-?existing|\bped\b|excl\W{0,2}01/i.test(denial);

const namesWhatPayerAlleges = (file: AppealFile, { quote }: Found) =>
  OLD_ILLNESSES.some((illness) => illness.test(quote) && illness.test(file.denial)) ||
  (file.claim.diagnosisGroup !== null && findDiagnosisGroup(quote) === file.claim.diagnosisGroup);

/** A record that puts the illness before the cover, and that nobody has corrected. */
function earlierRecord(file: AppealFile): Found | undefined {
  if (file.first('clarification')) return undefined;
  const inception = inceptionOf(file);
  const diagnosed = file
    .all('first_diagnosed_on', DOCTORS_PAPERS)
    .find(({ value }) => inception && value < inception.value);
  const start = coveredBy(file);
  const coveredMonths =
    start && file.admittedOn ? monthsBetween(String(start.value), file.admittedOn) : UNKNOWN_COVER_MONTHS;
  return (
    diagnosed ??
    file
      .all('known_condition', DOCTORS_PAPERS)
      .find((known) => namesWhatPayerAlleges(file, known) && (daysIn(known.quote) ?? 0) / DAYS_A_MONTH > coveredMonths)
  );
}

const FOUND =
  'diagnos*|detect*|found|discover*|noticed|picked up|came to light|surfaced|appeared|began|started|developed|onset|arose|pata chal*|identified|learnt|learned';

export const PRE_EXISTING_DISEASE: Ground = {
  arguments: [
    {
      name: 'that the moratorium has passed',
      hints: phrases(
        'years|months|five|sixty|continuous*|unbroken|premiums?|renew*|too late|no longer|fraud|reopen|question|contest*|since',
      ),
      says: phrases(
        'moratorium|incontestab*|(?:60|sixty)[- ]months?|(?:five|5|six|6|seven|7|eight|8|nine|9|ten|10)(?: \\w+)? years ~~ (?:can not|no longer|barred|too late|not open|contest*|question*|fraud)|(?:can not|no longer|barred|too late) ~~ (?:five|5) (?:\\w+ )?years',
      ),
      make(file) {
        const cover = coverAtAdmission(file);
        if (!cover || cover.months < MORATORIUM_MONTHS) return [];
        const rule = `After ${MORATORIUM_MONTHS} months of continuous cover the moratorium applies: under ${HEALTH_CIRCULAR}, a claim cannot then be contested for non-disclosure or misrepresentation unless fraud is established.`;
        return [...cover.points, ...provisosOn(file, /moratorium|contestable/i), said(rule)];
      },
    },
    WAIVED,
    {
      name: 'that the illness was first diagnosed after cover began',
      echo: /first (?:diagnos|detect|time|consult)|newly|after (?:the )?(?:policy|inception)|no (?:prior|past|previous|record)|before the policy/i,
      make(file) {
        const isPastContest = (coverAtAdmission(file)?.months ?? 0) >= MORATORIUM_MONTHS;
        if (earlierRecord(file) || (isPastContest && allegesOnlyConcealment(file))) return [];
        const opinion = doctorOn(file, 'first_diagnosed', 'no_past_history');
        // "No past history" of something else says nothing about an illness that the record lists as known.
        const isNew =
          file.first('first_diagnosed', DOCTORS_PAPERS) ||
          !file.all('known_condition').some((known) => namesWhatPayerAlleges(file, known));
        const start = coveredBy(file);
        const diagnosed = file.least('first_diagnosed_on', DOCTORS_PAPERS);
        const isAfterCover = start && diagnosed && diagnosed.value > start.value;
        return concluding(
          isNew ? opinion : [],
          ...quoted(
            file.first('first_diagnosed', ['first_consultation']) ??
              file.first('no_past_history', ['first_consultation']),
          ),
          ...(start
            ? [shown(`Cover had begun on ${dayIn(start)}${isAfterCover ? ', before that diagnosis' : ''}`, start)]
            : []),
          said(
            'A disease is pre-existing only if a physician diagnosed, advised on or treated it within the 36 months before the policy began, and it is for the insurer to produce such a record.',
          ),
        );
      },
    },
    {
      ...UNRELATED,
      name: 'that this illness is unrelated to the old one',
      make: (file) =>
        concluding(
          file.denied('unrelated') ? [] : doctorOn(file, 'unrelated'),
          ...confirmationOf(file),
          said(
            allegesOnlyConcealment(file)
              ? 'The condition said to be undisclosed is thus unrelated to this illness.'
              : 'The exclusion reaches only a pre-existing disease and its direct complications, not an unrelated illness.',
          ),
        ),
    },
    {
      name: 'that the declared condition had served its wait',
      echo: /declared|served|completed|36 months|continuous/i,
      make(file) {
        const cover = coverAtAdmission(file);
        const declared = file.first('condition_declared', ['policy_copy']);
        const stated = file
          .all('waiting_days', ['policy_copy'])
          .find(({ quote }) => /pre-?existing|\bped\b|excl ?01/i.test(quote));
        const wait = Math.min(LONGEST_WAIT_MONTHS, stated ? Number(stated.value) / DAYS_A_MONTH : Infinity);
        if (!cover || !declared || cover.months < wait) return [];
        const served =
          stated && wait < LONGEST_WAIT_MONTHS
            ? shown(`The waiting period of ${wait} months had been served`, stated)
            : said(
                `The waiting period for a pre-existing disease cannot exceed ${LONGEST_WAIT_MONTHS} months, and it had been served.`,
              );
        return [...quoted(declared), ...cover.points, served];
      },
    },
    {
      ...ACCIDENT,
      name: 'that an accident caused the admission',
      make: (file) =>
        concluding(
          file.denied('unrelated') ? [] : accidentOf(file),
          said('An accidental injury is not a pre-existing disease.'),
        ),
    },
    byCertificate((file) => {
      if (file.first('clarification', DOCTORS_PAPERS)) return doctorOn(file, 'clarification');
      const topics = ['first_diagnosed', 'no_past_history', 'unrelated'] as const;
      return earlierRecord(file) || topics.some((topic) => file.stated(topic, ['doctor_certificate']).length > 0)
        ? []
        : certified(file);
    }),
    {
      name: 'that the illness was first diagnosed after cover began',
      hints: phrases(
        'first|new|never|no idea|unaware|healthy|fit|before|earlier|after|until|came to know|learnt|bought|took the policy|began|nobody|could not (?:have )?(?:declare|disclose)*',
      ),
      says: phrases(
        `(?:first|newly|freshly|recently|pehli baar) (?:\\w+ ){0,3}(?:${FOUND})|(?:${FOUND}) ~~ (?:first time|(?:this|present|current) (?:admission|hospitali*|stay|episode))|new[- ]onset|de novo|first[- ](?:ever|episode|attack)`,
        `(?:${FOUND}) ~~ (?:after|into|later than|post|subsequent to) ~ ${INCEPTION}|(?:${FOUND}) only|only (?:${FOUND})`,
        `(?:${FOUND}) ~ (?:months?|years?) (?:later|afterwards)|${NOT} ~~ (?:when|before|until) (?:he|she|they) (?:bought|took|signed|joined)`,
        `${NOT} ~ (?:(?:prior|previous|past|earlier) (?:\\w+ )?(?:history|complaints?|symptoms?|treatment|illness|diagnosis)|(?:history|complaints?|symptoms?|trouble|problem|diagnosed|treated|aware|known?|knew) ~ (?:before|earlier|prior|previously|till|until))|never (?:had|suffered|been (?:diagnosed|treated))`,
      ),
    },
    {
      name: 'that the payer has shown no earlier record',
      hints: phrases('no|nothing|single|record|paper|proof|prove|evidence|show|before|older|guess*|assum*|suspicion'),
      says: phrases(
        `${NOT} ~~ (?:records?|evidence|proof|papers?|prescriptions?|documents?) ~~ (?:before|prior|earlier|pre-?dat*|preceding)`,
        `(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:records?|evidence|proof|papers?|prescriptions?)|burden of proof|onus|(?:mere|only an?) (?:assum*|presum*|guess*|suspicion)`,
      ),
    },
    {
      name: 'that the illness was declared and accepted',
      hints: phrases('told|knew|form|proposal|accepted|issued|premium|openly|hid*|schedule|ticked'),
      says: phrases(
        '(?<!non[- ])(?:declared|disclosed)|(?:mentioned|stated|written|ticked|told|listed|noted) ~ (?:proposal|application|schedule)|loading|underwrit*',
      ),
      isEvidence: true,
    },
    {
      name: 'that the history in the record is a slip',
      says: phrases(
        'typo*|clerical|wrongly (?:written|recorded|noted|entered|mentioned)|(?:by|in) (?:mistake|error)|slip of|erroneous*|inadvertent*',
      ),
    },
    {
      name: 'that it lies outside the years that count',
      says: phrases(
        '(?:more than|over|beyond|outside) ~ (?:36|48|thirty-six) months ~ (?:before|prior)|look-?back|(?:cured|resolved) ~ years',
      ),
    },
    CONTINUITY,
    DOCTOR_AGREES,
  ],
  subject: phrases(
    'pre-? ?existing|ped|disclos*|declar*|diagnos*|history|inception|proposal|condition|disease|illness|ailment',
  ),
  advice: 'Show when the illness was first diagnosed, that it is unrelated to the old one, or how long cover has run.',
  provenBy: ['doctor_certificate', 'first_consultation'],
  supportedBy: ['policy_copy', 'mlc_fir', ...REPORTS],
  telling: /first|newly|never|declared|moratorium|continu|incep|commenc|propos|waive|pre-?existing/i,
  conclusion: 'On this record the claim cannot be refused for a pre-existing or undisclosed disease.',
  need: "the treating doctor's signed statement of when the condition was first diagnosed, and whether it caused this admission",
  against: (file) => supportsPayer(file.denied('unrelated', DOCTORS_PAPERS) ?? earlierRecord(file)),
};
