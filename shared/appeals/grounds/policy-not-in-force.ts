import { formatDay } from '../../text/dates';
import type { CaseFile } from '../letter/case-file';
import { dayIn, quoted, said, shown } from '../letter/points';
import { concluding, type Ground } from './ground';

const ABOUT_THE_MEMBER = /member|dependant|dependent|enrol|not (?:covered|included|listed|named) (?:in|under)|name/i;

/** Each period of cover that the enclosures state, its end being the first one after its start. */
function periodsOf(file: CaseFile) {
  const ends = file.all('policy_to').toSorted((a, b) => String(a.value).localeCompare(String(b.value)));
  return file.all('policy_from').flatMap((from) => {
    const to = ends.find(({ value }) => value > from.value);
    return to ? { from, to } : [];
  });
}

const periodOfAdmission = (file: CaseFile) =>
  periodsOf(file).find(
    ({ from, to }) => file.admittedOn && from.value <= file.admittedOn && file.admittedOn <= to.value,
  );

const paidAfterAdmission = (file: CaseFile) => {
  const paid = file.least('premium_paid_on');
  return paid && file.admittedOn && paid.value > file.admittedOn ? paid : undefined;
};

export const POLICY_NOT_IN_FORCE: Ground = {
  arguments: [
    {
      name: 'that the policy was in force on the day of admission',
      echo: /in force|renew|premium|active|valid|period/i,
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
      echo: /member|endors|enrol|added|dependant|dependent/i,
      make: (file) => concluding(ABOUT_THE_MEMBER.test(file.denial) ? quoted(file.first('member_added')) : []),
    },
  ],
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
