import { daysBetween } from '../../text/dates';
import { DAYS_A_MONTH, daysIn } from '../../text/durations';
import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { ACCIDENT, byCertificate, CONTINUITY, PRE_APPROVED } from '../arguing/common-arguments';
import { accidentOf, coverAtAdmission, coveredBy, INJURY, inceptionOf, provisosOn, WAIVED } from '../arguing/cover';
import { concluding, type Ground, REPORTS } from '../arguing/ground';
import { certified, doctorOn } from '../arguing/opinion';
import { INITIAL_WAIT_DAYS, LONGEST_WAIT_MONTHS } from '../arguing/regulations';
import type { AppealFile } from '../letter/appeal-file';
import { dayIn, quoted, said, shown } from '../letter/points';

const INITIAL_WAIT = /excl\W{0,2}03|\b(?:30|thirty)[ -]days?|initial waiting/i;
const LISTED_DISEASE = /specifi|listed|named|excl\W{0,2}02/i;
/** "24 months waiting period", or "waiting period of two years": not some other length of time in the same letter. */
const STATED_WAIT =
  /\w+[ -](?:months?|years?)'?(?: [\w/-]+){0,4} (?:waiting|exclusion)|(?:waiting period|excluded|first|expiry)[^.;\d]{0,30}?\w+[ -](?:months?|years?)/i;

/** The wait that the payer relies on, in months: its own figure, else the policy's, else the longest allowed. */
function waitMonths(file: AppealFile): { months: number; stated: boolean } {
  const inPolicy = file.all('waiting_days', ['policy_copy']).find(({ quote }) => LISTED_DISEASE.test(quote));
  const days = daysIn(STATED_WAIT.exec(file.denial)?.[0] ?? '') ?? Number(inPolicy?.value ?? 0);
  const months = days / DAYS_A_MONTH;
  return months > 1 && months <= LONGEST_WAIT_MONTHS
    ? { months, stated: true }
    : { months: LONGEST_WAIT_MONTHS, stated: false };
}

const isInitial = (file: AppealFile) => INITIAL_WAIT.test(file.denial) && !LISTED_DISEASE.test(file.denial);

export const WAITING_PERIOD: Ground = {
  arguments: [
    WAIVED,
    {
      ...ACCIDENT,
      name: 'that the waiting period does not apply to accidents',
      make(file) {
        const start = coveredBy(file);
        return concluding(
          accidentOf(file),
          ...(start ? [shown(`Cover had begun on ${dayIn(start)}`, start)] : []),
          ...provisosOn(file, /accident/i),
          said(
            'The waiting period does not apply to a claim arising from an accident, which is covered from the first day.',
          ),
        );
      },
    },
    {
      ...CONTINUITY,
      name: 'that the waiting period had been served',
      make(file) {
        const cover = coverAtAdmission(file);
        const start = coveredBy(file);
        if (!cover || !start || !file.admittedOn) return [];
        const continuity = quoted(file.first('continuous_cover'));
        if (isInitial(file)) {
          const days = daysBetween(String(start.value), file.admittedOn);
          if (days <= INITIAL_WAIT_DAYS) return [];
          const since =
            cover.months > 2
              ? cover.points
              : [shown(`Cover began on ${dayIn(start)}, ${days} days before this admission`, start)];
          return [
            ...since,
            ...continuity,
            said(
              `The initial waiting period of ${INITIAL_WAIT_DAYS} days was over, and it does not start again on a renewal.`,
            ),
          ];
        }
        const { months, stated } = waitMonths(file);
        const served = stated
          ? `The waiting period of ${months} months runs from the first inception of cover, and it had been served.`
          : `No waiting period for a listed disease may exceed ${months} months, so it had been served.`;
        return cover.months >= months ? [...cover.points, ...continuity, said(served)] : [];
      },
    },
    {
      name: "that the condition is not on the policy's list",
      hints: phrases('list|named|nowhere|appear*|clause|among|figure*|mention*|absent|not'),
      says: phrases(
        `${NOT} ~~ (?:list|listed|named|specified|enumerated)|(?:list|listed) ~~ ${NOT} (?:include|contain|name|mention|cover|have)*|(?:outside|absent from|missing from) ~ list|(?:only|list covers) ~ benign`,
      ),
      make: (file) =>
        concluding(
          isInitial(file) ? [] : doctorOn(file, 'not_a_listed_condition'),
          said('The waiting period applies only to the conditions that the policy lists.'),
        ),
    },
    byCertificate(certified),
    {
      name: 'that the days were miscounted',
      says: phrases(
        '(?:day (?:3[1-9]|[4-9]\\d)|(?:3[1-9]|[4-9]\\d)(?:st|nd|rd|th)? days?) ~ (?:of|after|from|into)|miscount*|(?:wrong|renewal) date ~ (?:taken|used|counted)|counted from',
      ),
    },
    PRE_APPROVED,
  ],
  subject: phrases('wait*|inception|excl ?0?[23]|first (?:30|thirty) days|policy|cover*'),
  advice: 'Show that it was an accident, that the wait has been served or waived, or that the illness is not listed.',
  provenBy: ['policy_copy', 'doctor_certificate', 'mlc_fir'],
  supportedBy: ['emergency_certificate', 'payment_receipt', ...REPORTS],
  telling: new RegExp(`wait|waive|\\bport|migrat|credit|continu|incep|since|${INJURY}`, 'i'),
  conclusion: 'On this record the waiting period does not bar the claim.',
  need: 'why the waiting period does not apply: the first inception date with proof of continuous cover, a waiver, or an accident',
  openedBy:
    /\bported|migrat|credit|carried (?:over|forward)|(?:previous|earlier|former) (?:insurer|policy)|waived|\bfell\b|slipped|struck|knocked/i,
  against(file) {
    const inception = inceptionOf(file);
    const wait = isInitial(file)
      ? `${INITIAL_WAIT_DAYS} days`
      : waitMonths(file).stated && `${waitMonths(file).months} months`;
    return inception && wait && file.admittedOn
      ? `cover began on ${dayIn(inception)}, the waiting period of ${wait} had not been served without a break, and nothing shows an accident or a waiver`
      : null;
  },
};
