import { type Day, daysBetween, formatDay, HOURS_A_DAY } from '../../text/dates';
import { DAYS_A_MONTH, findDurations } from '../../text/durations';
import { hasNegation } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import { HEALTH_CIRCULAR, INITIAL_WAIT_DAYS, LONGEST_WAIT_MONTHS, MORATORIUM_MONTHS } from '../letter/regulations';
import { said, shown } from '../letter/sentences';
import type { Standard, Working } from './standard';

const INITIAL_WAIT = phrases('excl\\W{0,2}03|(?:30|thirty)[ -]days?|initial waiting');
const OF_PRE_EXISTING = phrases('pre-?existing|ped|excl\\W{0,2}01');
const OF_KIN = phrases('father|mother|brother|sister|family');
const WAIT = phrases('wait*|exclu*');
/** Any of these may end a wait in a way that the dates do not show. */
const SHORTENS_A_WAIT = phrases(
  'ported|portab*|migrat*|credit|carried|(?:previous|earlier) (?:insurer|policy)|waive*|group',
);

export const HAPPENED = phrases(
  'fell|(?:a|h/o|of) fall|slipped|hit by|struck|rta|road traffic|collid*|collision|skidded|thrown|bitten|bite',
);

const CONTINUITY = [
  'Ported from the previous insurer, continuously insured since then, with continuity benefit.',
  'Credit for waiting periods already served under the earlier policy is carried forward.',
];
const BY_ACCIDENT = 'He fell from a two-wheeler in a road traffic accident and sustained the injury.';

function monthsBetween(from: Day, to: Day): number {
  const months = (day: Day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  return months(to) - months(from) - (to.slice(8) < from.slice(8) ? 1 : 0);
}

/** Unbroken cover at admission, from its first day ever. The start of this policy year is not that. */
function coverOf(file: AppealFile) {
  const [start] = [...file.all('policy_inception'), ...file.all('covered_since')].sort((a, b) =>
    a.value.localeCompare(b.value),
  );
  if (!start || !file.admittedOn || start.value > file.admittedOn || file.denied('continuous_cover')) return null;
  const [months, days] = [monthsBetween(start.value, file.admittedOn), daysBetween(start.value, file.admittedOn)];
  const length = months > 2 ? `${months} completed months` : `${days} days`;
  return {
    start,
    months,
    days,
    sentence: shown(`Cover began on ${formatDay(start.value)}, ${length} before this admission`, start),
  };
}

/** The wait that the payer's words name, if it is one that a policy may set. */
function monthsWaited(words: string): number | null {
  const waits = words
    .split('. ')
    .filter((sentence) => WAIT.test(sentence.toLowerCase()))
    .flatMap((sentence) => findDurations(sentence).map(({ hours }) => Math.round(hours / HOURS_A_DAY / DAYS_A_MONTH)))
    .filter((months) => months > 1 && months % 12 === 0);
  return waits.length > 0 ? Math.min(LONGEST_WAIT_MONTHS, Math.max(...waits)) : null;
}

const waived = (file: AppealFile): Working[] =>
  file.first('waiting_waived') ? [{ terms: ['The waiting periods are waived, and cover applies from day one.'] }] : [];

function accident(file: AppealFile): Working[] {
  const account = file
    .all('passage')
    .find(
      ({ quote, enclosure }) =>
        !enclosure.kinds.includes('policy_copy') && HAPPENED.test(quote.toLowerCase()) && !hasNegation(quote),
    );
  const terms = ['This exclusion shall not be applicable for claims arising due to an accident.'];
  return account
    ? [{ terms, sentences: [said('The waiting period does not apply to a claim arising from an accident.')] }]
    : [];
}

function waitServed(file: AppealFile, words: string): Working[] {
  const cover = coverOf(file);
  const mayBeSpared = accident(file).length + waived(file).length > 0 || file.holding('doctor_certificate');
  if (!cover)
    return mayBeSpared || file.first('continuous_cover')
      ? []
      : [{ against: { why: 'no paper shows earlier cover, a waiver or an accident', isVerified: false } }];
  const [isInitial, months] = [INITIAL_WAIT.test(words.toLowerCase()) && !monthsWaited(words), monthsWaited(words)];
  const wait = isInitial ? `${INITIAL_WAIT_DAYS} days` : `${months ?? `at most ${LONGEST_WAIT_MONTHS}`} months`;
  if (isInitial ? cover.days > INITIAL_WAIT_DAYS : cover.months >= (months ?? LONGEST_WAIT_MONTHS)) {
    const served = said(
      `The waiting period of ${wait} runs from the first day of continuous cover, and had been served.`,
    );
    return [{ sentences: [cover.sentence, served], terms: CONTINUITY, settles: true }];
  }
  const quotes = file.enclosures.flatMap(({ facts }) => facts.map(({ quote }) => quote.toLowerCase()));
  if (
    (!isInitial && !months) ||
    mayBeSpared ||
    quotes.some((quote) => SHORTENS_A_WAIT.test(quote) && !hasNegation(quote) && !quote.startsWith('if'))
  )
    return [];
  const days = isInitial ? INITIAL_WAIT_DAYS : (months ?? 0) * DAYS_A_MONTH;
  const isRead = file.all('waiting_days', ['policy_copy']).some(({ value }) => Math.abs(value - days) <= days / 20);
  const why = `cover began on ${formatDay(cover.start.value)}, so the waiting period of ${wait} had not been served, and no paper shows an accident, a waiver or earlier cover`;
  return [{ against: { why, isVerified: isRead } }];
}

function pastContest(file: AppealFile, words: string): Working[] {
  const cover = coverOf(file);
  if (!cover) return [];
  if (cover.months >= MORATORIUM_MONTHS) {
    const rule = `After ${MORATORIUM_MONTHS} months of continuous cover the moratorium applies: under ${HEALTH_CIRCULAR}, a claim cannot then be contested for non-disclosure or misrepresentation unless fraud is established.`;
    const terms = [
      'Moratorium: after sixty continuous months of coverage no claim shall be contestable, except for established fraud.',
    ];
    return [{ sentences: [cover.sentence, said(rule)], terms: [...terms, ...CONTINUITY], settles: true }];
  }
  const [declared] = file.all('condition_declared', ['policy_copy']);
  const stated = file
    .all('waiting_days', ['policy_copy'])
    .find(({ quote }) => OF_PRE_EXISTING.test(quote.toLowerCase()));
  const wait = Math.min(
    monthsWaited(words) ?? Infinity,
    Math.round((stated?.value ?? Infinity) / DAYS_A_MONTH),
    LONGEST_WAIT_MONTHS,
  );
  if (!declared || cover.months < wait)
    return [{ sentences: [shown(`Cover began on ${formatDay(cover.start.value)}`, cover.start)] }];
  const served = shown(`The waiting period for a declared disease, at most ${wait} months, had been served`, stated);
  return [{ sentences: [cover.sentence, served], terms: [declared.quote, ...CONTINUITY], settles: true }];
}

/** A record that puts the illness before the cover, and that no doctor has answered. */
function diagnosedEarlier(file: AppealFile): Working[] {
  const cover = coverOf(file);
  if (file.first('clarification') || file.first('unrelated') || file.first('waiting_waived')) return [];
  const isOlder = (quote: string) =>
    findDurations(quote).some(({ hours }) => cover && hours / HOURS_A_DAY > cover.days);
  const found =
    file.denied('unrelated', DOCTORS_PAPERS) ??
    file.all('first_diagnosed_on', DOCTORS_PAPERS).find(({ value }) => cover && value < cover.start.value) ??
    file
      .all('known_condition', DOCTORS_PAPERS)
      .find(({ quote }) => isOlder(quote) && !OF_KIN.test(quote.toLowerCase()) && !file.holding('doctor_certificate'));
  return found ? [{ against: { why: `the record says “${found.quote}”`, isVerified: false } }] : [];
}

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

export const PRE_EXISTING: Standard = {
  helps: [
    'The condition was first diagnosed during this admission and is newly detected.',
    'He was never diagnosed with or treated for it before, and was not on any regular medication.',
    'No past history of diabetes, hypertension or heart disease.',
    'The present illness is acute and unrelated to the old condition, and is not a complication of it.',
    'The duration in the case sheet was entered in error and is incorrect.',
    'The pre-policy medical examination was normal, with no abnormality detected, and he was fit for insurance.',
    'There are no changes of long standing disease on echo or fundus, and HbA1c is normal.',
    'The illness was declared in the proposal form and accepted by the insurer.',
  ],
  hurts: [
    'Known case of hypertension and diabetes for ten years, on regular medication.',
    'Chronic smoker and occasional alcohol use.',
    'Similar complaints on and off for several years.',
    'Pre-existing diseases declared: nil.',
  ],
  topics: ['first_diagnosed', 'no_past_history', 'unrelated', 'clarification'],
  terms: [
    'Pre-existing disease means any condition diagnosed by a physician, or for which advice or treatment was received, within 36 months prior to the commencement of the policy.',
  ],
  looksBack: true,
  work: (file, words) => [...pastContest(file, words), ...waived(file), ...diagnosedEarlier(file)],
  rule: 'The exclusion reaches only a disease that a physician diagnosed, advised on or treated in the 36 months before cover began, and its direct complications.',
  conclusion: 'On this record the claim cannot be refused for a pre-existing or undisclosed disease.',
  need: {
    what: 'a signed statement of when the condition was first diagnosed, and whether it caused this admission',
    from: 'doctor',
  },
};

export const WAITING: Standard = {
  helps: [
    BY_ACCIDENT,
    'The injury is acute and traumatic, not degenerative.',
    'This condition is not one of the listed diseases.',
    ...CONTINUITY,
  ],
  hurts: ['Gradual complaints for six months.', 'Degenerative changes of long standing.', 'No history of trauma.'],
  topics: ['accident_account', 'not_a_listed_condition', 'continuous_cover', 'waiting_waived', 'impression'],
  work: (file, words) => [...waitServed(file, words), ...accident(file), ...waived(file)],
  conclusion: 'On this record the waiting period does not bar the claim.',
  need: { what: 'proof of earlier continuous cover, of a waiver, or of an accident', from: 'family' },
};

export const NOT_IN_FORCE: Standard = {
  helps: [
    'The renewal premium was paid and debited from the bank account before the due date.',
    'Premium received with thanks; receipt number, amount and date of payment.',
    'The employer confirms that the member was added to the policy with effect from the date of joining.',
  ],
  topics: ['premium_paid', 'member_added'],
  terms: [
    'The member is added to the policy by this endorsement with effect from this date.',
    'The policy is renewed without a break, and the premium was received.',
  ],
  work: inForce,
  conclusion: 'On these documents the patient was covered on the date of admission.',
  need: {
    what: 'the schedule, renewal receipt or endorsement that covers this patient on the date of admission',
    from: 'family',
  },
};
