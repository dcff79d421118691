import { formatDay } from '../../text/dates';
import { phrases } from '../../text/phrases';
import { PRE_APPROVED } from '../arguing/common-arguments';
import { concluding, type Ground } from '../arguing/ground';
import type { AppealFile } from '../letter/appeal-file';
import { dayIn, quoted, said, shown } from '../letter/points';

const ABOUT_THE_MEMBER = /member|dependant|dependent|enrol|not (?:covered|included|listed|named) (?:in|under)|name/i;

/** Each period of cover that the enclosures state, its end being the first one after its start. */
function periodsOf(file: AppealFile) {
  const ends = file.all('policy_to').toSorted((a, b) => String(a.value).localeCompare(String(b.value)));
  return file.all('policy_from').flatMap((from) => {
    const to = ends.find(({ value }) => value > from.value);
    return to ? { from, to } : [];
  });
}

const periodOfAdmission = (file: AppealFile) =>
  periodsOf(file).find(
    ({ from, to }) => file.admittedOn && from.value <= file.admittedOn && file.admittedOn <= to.value,
  );

const paidAfterAdmission = (file: AppealFile) => {
  const paid = file.least('premium_paid_on');
  return paid && file.admittedOn && paid.value > file.admittedOn ? paid : undefined;
};

export const POLICY_NOT_IN_FORCE: Ground = {
  arguments: [
    {
      name: 'that the policy was in force on the day of admission',
      hints: phrases(
        'premium|money|paid|payment|bank|account|debit*|before|ahead|expir*|due|receipt|never (?:stopped|lapsed)|renew*|unbroken',
      ),
      says: phrases(
        '(?:premium|renewal|instal*) ~~ (?:paid|debited|received|remitted|realised|credited|deducted|cleared|collected|bhar*|jama|went|left|reached|(?:before|ahead of) (?:the )?(?:expiry|due date))|(?:paid|debited|accepted|collected|took|received) ~ (?:premium|renewal)|renewed ~ (?:before|in time|on time|on \\d+|ahead)|no (?:break|gap|lapse)|(?:policy|cover) ~ (?:was|is) (?:very much |still )?(?:active|live|valid|in force|running)',
      ),
      isEvidence: true,
      make(file) {
        const period = periodOfAdmission(file);
        if (paidAfterAdmission(file) || !file.admittedOn || (!period && periodsOf(file).length > 0)) return [];
        const covers = period
          ? [shown(`The policy period runs from ${dayIn(period.from)} to ${dayIn(period.to)}`, period.from, period.to)]
          : [];
        const conclusion = period
          ? [
              said(
                `The admission on ${formatDay(file.admittedOn)} falls within the policy period, so the policy was in force.`,
              ),
            ]
          : [];
        return [
          ...covers,
          ...quoted(...file.all('premium_paid').slice(0, 2), file.undisputed('continuous_cover')[0]),
          ...conclusion,
        ];
      },
    },
    {
      name: 'that the patient was a member',
      hints: phrases('added|member|name|list|hr|employer|spouse|wife|baby|joined|effective|before|card'),
      says: phrases(
        'endorse*|enrol*|(?:added|included|named|listed|appears?|figures?) ~~ (?:policy|schedule|member*|list|dependant|dependent|roster)|e-?card|new-?born|(?:still|active) ~ (?:employ*|rolls|service)|on (?:the )?(?:pay)?rolls?',
      ),
      isEvidence: true,
      make: (file) => concluding(ABOUT_THE_MEMBER.test(file.denial) ? quoted(file.first('member_added')) : []),
    },
    { name: 'that it was renewed within the grace period', says: phrases('grace'), isEvidence: true },
    PRE_APPROVED,
  ],
  subject: phrases('laps*|in force|premium|renew*|member|enrol*|cover*|policy|endorse*'),
  advice: 'Show that the premium was paid, or that the patient was a member, on the day of admission.',
  provenBy: ['policy_copy', 'payment_receipt'],
  supportedBy: [],
  telling: /renew|period|premium|grace|endors|added|member|effect/i,
  conclusion: 'On these documents the patient was covered on the date of admission.',
  need: 'the policy schedule, renewal receipt or endorsement that covers this patient on the date of admission',
  openedBy: /renew(?:ed|al)|extended|reinstat|instal?lment/i,
  against(file) {
    const late = paidAfterAdmission(file);
    if (late) return `the premium was paid on ${dayIn(late)}, after the admission`;
    return periodsOf(file).length > 0 && file.admittedOn
      ? 'the admission falls outside every period of cover in the enclosures'
      : null;
  },
};
