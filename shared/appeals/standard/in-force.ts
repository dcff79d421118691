import { daysBetween, formatDay } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { shown } from '../letter/sentences';
import type { Asked } from '../passages/asked';
import { clause } from '../passages/clauses';
import { isClinical } from '../passages/paper';
import type { Passage } from '../passages/passage';
import { doubt, quotesATerm, type Standard, sureOf, type Working } from './standard';

const OF_A_PERIOD = phrases('period|cover*|renewal|valid');
const OF_A_LAPSE = phrases('expired|lapsed?|break|not renewed|no renewal');
const MIN_PERIOD_DAYS = 300;
const UNBROKEN = clause(
  '(?:on or )?before (?:the )?(?:expiry|due date)',
  'Where the premium is received on or before expiry, cover continues without a break.',
);

function inForce({ file: { admittedOn }, words }: Asked, passages: Passage[]): Working[] {
  const periods = passages.flatMap((passage) => {
    const [from = '', to = ''] = findDays(passage.quote).map(({ day }) => day);
    const isPeriod = !isClinical(passage.paper) && OF_A_PERIOD.test(passage.quote.toLowerCase());
    return isPeriod && daysBetween(from, to) >= MIN_PERIOD_DAYS ? { from, to, passage } : [];
  });
  if (!admittedOn || periods.length === 0) return [];
  const period = periods.find(({ from, to }) => from <= admittedOn && admittedOn <= to);
  if (!period)
    return [{ ...doubt('the admission falls outside every period of cover in the papers'), clauses: [UNBROKEN] }];
  const { from, to, passage } = period;
  const text = `The admission on ${formatDay(admittedOn)} falls within the policy period, ${formatDay(from)} to ${formatDay(to)}`;
  const settles = OF_A_LAPSE.test(words);
  const source = { ...passage, enclosure: passage.paper.enclosure };
  return [
    { sentences: [shown(text, source)], settles, quotes: settles ? [passage, ...passages.filter(isOfPayment)] : [] },
  ];
}

/** A premium that was received, and its receipt. */
const isOfPayment = ({ paper, quote }: Passage) =>
  !isClinical(paper) && /\d{4}|\d,\d/.test(quote) && phrases('^receipt|received|realised').test(quote.toLowerCase());

export const OF_A_BABY = phrases('baby*|new-?born|mother*');
const NEWBORN = 'A newborn baby is covered from day one, and a sick newborn is outside the maternity limit.';

function newborn({ file, words }: Pick<Asked, 'file' | 'words'>): Working[] {
  if (!OF_A_BABY.test(words) && !/^b(?:aby of|\/o)\b/i.test(file.claim.patientName ?? '')) return [];
  const like = [NEWBORN, 'Preterm baby born on this date, with respiratory distress, treated in the NICU.'];
  return [
    {
      like,
      clauses: [
        clause('new-?born', NEWBORN),
        clause(
          'intimate the addition|cover then runs',
          'The addition shall be intimated within 30 days, and cover then runs from birth.',
        ),
      ],
    },
  ];
}

export const NOT_IN_FORCE: Standard = {
  name: 'in force',
  like: [
    'The renewal premium was paid and debited before the due date.',
    'The member is added to the policy with effect from this date.',
    UNBROKEN.like,
  ],
  work: (point, passages) => [...inForce(point, passages), ...newborn(point)],
  // The illness is not in dispute, unless it shows that a newborn was sick.
  narrow: (passages, asked) =>
    passages.filter(({ paper, quote }) => !isClinical(paper) || (newborn(asked).length > 0 && !quote.includes(' | '))),
  suffices: sureOf(({ paper }) => !isClinical(paper)),
  need: {
    what: 'the schedule, renewal receipt or endorsement that covers this patient on the date of admission',
    from: 'family',
  },
};

export const NEWBORNS_OWN_COVER: Standard = { ...NOT_IN_FORCE, like: [], work: newborn, suffices: quotesATerm };
