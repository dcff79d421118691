import { formatDay } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import type { AppealFile } from '../letter/appeal-file';
import { shown } from '../letter/sentences';
import type { Asked, Sought } from '../passages/choose';
import type { Passage } from '../passages/passage';
import { term } from './findings';
import { anyFound, type Standard, type Working } from './standard';

function inForce(file: AppealFile): Working[] {
  const { admittedOn } = file;
  const ends = file.all('policy_to').toSorted((a, b) => a.value.localeCompare(b.value));
  const periods = file
    .all('policy_from')
    .flatMap((from) => ends.flatMap((to) => (to.value > from.value ? { from, to } : [])).slice(0, 1));
  if (!admittedOn || periods.length === 0) return [];
  const period = periods.find(({ from, to }) => from.value <= admittedOn && admittedOn <= to.value);
  if (!period)
    return [{ against: { why: 'the admission falls outside every period of cover in the papers', isVerified: false } }];
  const { from, to } = period;
  const text = `The admission on ${formatDay(admittedOn)} falls within the policy period, ${formatDay(from.value)} to ${formatDay(to.value)}`;
  return [{ sentences: [shown(text, from, to)] }];
}

export const OF_A_BABY = phrases('baby*|new-?born|mother*');
const isOfABaby = (_: Passage, { file, words }: Asked) =>
  OF_A_BABY.test(words) || /^b(?:aby of|\/o)\b/i.test(file.claim.patientName ?? '');

export const NEWBORN: Sought[] = [
  {
    ...term(
      'new-?born|cover then runs|merely because',
      'A newborn baby is covered from day one, and a sick newborn is outside the maternity limit.',
    ),
    holds: isOfABaby,
    most: 5,
    decides: true,
  },
  {
    like: ['Preterm baby born on this date, with respiratory distress, treated in the NICU.'],
    cue: phrases('born|preterm|nicu'),
    holds: isOfABaby,
    in: ['record'],
    most: 2,
  },
];

export const NOT_IN_FORCE: Standard = {
  sought: [
    ...NEWBORN,
    {
      like: [
        'The renewal premium was paid and debited before the due date.',
        'The member is added to the policy with effect from this date.',
      ],
      cue: phrases(
        'premium ~~ (?:paid|received|debited|realised)|(?:was|been) debited|added|add the|with effect from|effective from|renewed|logged as|request received',
      ),
      in: ['note', 'term'],
      holds: ({ quote, sort }) => sort === 'note' || findDays(quote).length > 0,
      most: 4,
      decides: true,
    },
    {
      ...term('grace period', 'The policy may be renewed within the grace period without a break.'),
      when: phrases('grace|lapse*|renew*|instal*'),
    },
  ],
  work: inForce,
  suffices: anyFound,
  need: {
    what: 'the schedule, renewal receipt or endorsement that covers this patient on the date of admission',
    from: 'family',
  },
};
