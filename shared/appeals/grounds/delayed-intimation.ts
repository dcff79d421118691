import { PASSAGE } from '../../documents/facts/fact';
import { measureOf } from '../../documents/facts/measure-of';
import { daysBetween, formatDay } from '../../text/dates';
import { daysIn } from '../../text/durations';
import { NOT } from '../../text/negation';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { formatMeasure } from '../../vocabulary/measures';
import { NO_GROUND, PRE_APPROVED } from '../arguing/common-arguments';
import { CERTIFICATES, concluding, type Ground } from '../arguing/ground';
import { passageOf } from '../arguing/opinion';
import { POLICYHOLDERS_CIRCULAR } from '../arguing/regulations';
import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import { dayIn, enclosed, type Point, quoted, quotedTogether, said, shown } from '../letter/points';

const ABOUT_THE_FILE = /submi|\bfil(?:e|ed|ing)\b|documents?|papers/i;
/** The circular protects the policyholder. It does not excuse a deadline in the hospital's own agreement. */
const HOSPITALS_OWN_DEADLINE = /\bmou\b|agreement|provider/i;
const IN_ADVANCE = /prior|before (?:the )?(?:admission|hospitali)|in advance|planned/i;
const USUAL_NOTICE_DAYS = 3;
/** An earlier date on the proof is of something else, such as the policy. */
const LONGEST_NOTICE_DAYS = 30;
const MAX_REASONS = 2;
const REASON_FOR_DELAY = 'the reason for the delay, in a signed letter from the person who knows it';

const isLateFile = (file: AppealFile) => ABOUT_THE_FILE.test(file.denial) && !/intimat|notif|inform/i.test(file.denial);

const intimationOf = (file: AppealFile) =>
  file.least('intimated_on', ['intimation_proof']) ??
  file.first('intimation_sent_on', ['intimation_proof']) ??
  file.least('intimated_on');

/** By the clock where both times are known. A length of time in a document may be the limit, and not the delay. */
function clockHours(file: AppealFile): number | null {
  const times = [...file.all('admitted_at', DOCTORS_PAPERS), ...file.all('intimated_at', ['intimation_proof'])];
  return measureOf(times, 'intimation_delay_hours');
}

/** The longest that the delay can have been: without clock times, "the next day" is anything up to 48 hours. */
function longestDelayHours(file: AppealFile): number | null {
  const sent = intimationOf(file);
  return (
    clockHours(file) ?? (sent && file.admittedOn ? (daysBetween(file.admittedOn, String(sent.value)) + 1) * 24 : null)
  );
}

/** For a planned stay: the proof's own date, when it is further ahead of the admission than the notice asked for. */
function advanceNotice(file: AppealFile): Point[] {
  const dated = file.all(PASSAGE, ['intimation_proof']).find(({ quote }) => findDays(quote).length > 0);
  const day = findDays(dated?.quote ?? '')[0]?.day;
  if (!day || !file.admittedOn || !IN_ADVANCE.test(file.denial)) return [];
  const days = daysBetween(day, file.admittedOn);
  return days > (daysIn(file.denial) ?? USUAL_NOTICE_DAYS) && days <= LONGEST_NOTICE_DAYS
    ? [shown(`Intimation was given on ${formatDay(day)}, ${days} days before the admission`, dated)]
    : [];
}

function wasInTime(file: AppealFile): boolean {
  if (advanceNotice(file).length > 0) return true;
  const allowedDays = daysIn(/within [^.;]{0,20}/i.exec(file.denial)?.[0] ?? '') ?? 1;
  const hours = longestDelayHours(file);
  const planned = file.denied('emergency_admission') || IN_ADVANCE.test(file.denial);
  return (
    !isLateFile(file) &&
    !planned &&
    !!file.holding('intimation_proof') &&
    hours !== null &&
    hours <= Math.round(allowedDays * 24)
  );
}

function whenIntimated(file: AppealFile): Point[] {
  const notice = advanceNotice(file);
  if (notice.length > 0) return notice;
  const [sent, proof, hours] = [intimationOf(file), file.holding('intimation_proof'), clockHours(file)];
  if (isLateFile(file))
    return sent?.value === file.admittedOn
      ? [shown(`Intimation was sent on the day of admission, ${dayIn(sent)}`, sent)]
      : [];
  const after = hours
    ? `, ${Number.isInteger(hours) ? '' : 'less than '}${formatMeasure('intimation_delay_hours', Math.ceil(hours))} after admission`
    : '';
  if (sent) return [shown(`Intimation was sent on ${dayIn(sent)}${after}`, sent)];
  return proof ? [enclosed('The proof of intimation is enclosed.', proof)] : [];
}

function emergencyAdmission(file: AppealFile): Point[] {
  if (isLateFile(file) || file.denied('emergency_admission')) return [];
  const certificate = file.holding('emergency_certificate');
  const stated = file.first('emergency_admission', ['emergency_certificate', ...DOCTORS_PAPERS, 'intimation_proof']);
  const passage = quotedTogether(passageOf(file, 'emergency_certificate'));
  if (stated) return [shown('This was an emergency admission', stated), ...passage];
  if (!certificate || passage.length > 0) return passage;
  return [enclosed('The emergency certificate for this admission is enclosed.', certificate)];
}

const reasonsOf = (file: AppealFile) =>
  [...new Map(file.all('delay_reason').map((fact) => [fact.quote, fact])).values()].slice(0, MAX_REASONS);

export const DELAYED_INTIMATION: Ground = {
  arguments: [
    {
      name: 'that intimation was sent in time',
      says: phrases(
        '(?:intimat*|inform*|notif*|mail*|e-?mail*|called|submitted) ~~ (?:(?:well )?(?:in|on) time|(?:well )?within (?:the )?(?:24|48|time|limit|stipulated|permitted|window)|same (?:day|night|evening)|day of admission|before (?:the )?admission|in advance)|(?:was|is) no delay|not (?:late|delayed)',
      ),
      isEvidence: true,
      echo: /within|in time|same day|acknowledg/i,
      make: (file) =>
        concluding(
          wasInTime(file) ? whenIntimated(file) : [],
          said('That is within the time allowed, so there was no delay.'),
        ),
    },
    {
      name: 'that an emergency, or a cause beyond control, delayed it',
      hints: phrases(
        'night|ambulance|senseless|serious|nobody|no one|bedside|attend*|family|relatives?|could not|unable|impossible|as soon as|once|stable|recover*|life|surgery|operated|straight|knew',
      ),
      says: phrases(
        'emergency(?! certificate)|casualty|rushed|unconscious*|comatose|coma|altered sensorium|critical*|[mis]?icu|ventilator|shock|collapsed?|life[- ]threatening|sudden*|unplanned|behosh|sedated|delirious|fighting for',
        '(?:middle|dead) of the night|midnight|(?:straight|directly|immediately) ~ (?:theatre|ot|surgery|cath)|saving (?:his|her|the) life',
      ),
      isEvidence: true,
      echo: /emergency|casualty|unavoidable|beyond|unconscious|attendant|alone|could not|\bicu\b/i,
      make(file) {
        if (wasInTime(file)) return [];
        const reasons = reasonsOf(file);
        const admission = emergencyAdmission(file);
        const unsaid = reasons.filter(
          ({ quote }) => !admission.some(({ evidence, lead }) => lead && evidence.some((item) => item.quote === quote)),
        );
        const conclusion =
          reasons.length > 0
            ? 'The delay arose from these circumstances and should be condoned.'
            : 'In view of the emergency, the delay should be condoned.';
        return concluding([...admission, ...quoted(...unsaid)], ...whenIntimated(file), said(conclusion));
      },
    },
    {
      ...NO_GROUND,
      name: 'that delay alone is no ground to reject',
      follows: true,
      echo: /delay alone|genuine|prejudice|irdai|circular|technical/i,
      make(file) {
        if (
          wasInTime(file) ||
          HOSPITALS_OWN_DEADLINE.test(file.denial) ||
          (isLateFile(file) && file.claim.claimType === 'cashless')
        )
          return [];
        return isLateFile(file)
          ? [said('The claim should be decided on its merits, and not on the delay alone.')]
          : [
              said(
                `Under ${POLICYHOLDERS_CIRCULAR}, a claim is not to be rejected or closed for delayed intimation alone.`,
              ),
            ];
      },
    },
    {
      name: 'that an emergency, or a cause beyond control, delayed it',
      says: phrases(
        `${NOT} (?:in (?:an? |any )?)?(?:fit )?(?:state|condition|position) to|(?:was|were|came|lives?) alone|(?:only|lone|sole|no) (?:attendant|relative|family member|companion)|(?:nobody|no one) ~ (?:inform|call|with|knew)|beyond ~ control|unavoidabl*|bereave*|passed away|died|emergency certificate ~ (?:enclosed|attached)`,
      ),
    },
    {
      name: 'that the delay did the payer no harm',
      hints: phrases('verif*|inspect*|investigat*|records|open|welcome|nothing|no|lost|loss|difference|harm|still'),
      says: phrases(
        `${NOT} ~ (?:prejudic*|harm*|hamper*|hinder*|prevent*|disadvantag*)|lost nothing|(?:open|available|free) (?:for|to) ~ (?:verif*|inspect*|investigat*|audit)`,
      ),
    },
    {
      name: "that the payer's own line was down",
      says: phrases(
        '(?:portal|server|website|helpline|toll[- ]free|call cent*|line|system|app) ~ (?:down|not (?:work|respond|reach|open|connect)*|unreachable|error|outage|unanswered|busy|failed)|outage|bounced',
      ),
    },
    {
      name: 'that something outside the family kept the notice back',
      says: phrases(
        'floods?|cyclone|curfew|lockdown|strike|bandh|landslide|(?:internet|network|power) (?:shutdown|failure|cut)',
      ),
    },
    PRE_APPROVED,
  ],
  subject: phrases('intimat*|delay*|late|inform*|notif*|notice|submi*|told'),
  advice: 'Say when the payer was told, and what made it impossible to tell them sooner.',
  provenBy: CERTIFICATES,
  supportedBy: ['intimation_proof', 'policy_copy', 'mlc_fir'],
  telling: /delay|condon|intimat|notif|emergency|casualty|unconscious|ventilat/i,
  conclusion: 'In these circumstances any delay should be condoned, and the claim decided on its merits.',
  need: REASON_FOR_DELAY,
  stillNeeds: (file) =>
    wasInTime(file) ||
    reasonsOf(file).length > 0 ||
    file.holding('emergency_certificate') ||
    passageOf(file, 'doctor_certificate').length > 0
      ? []
      : [REASON_FOR_DELAY],
};
