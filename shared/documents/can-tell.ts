import { wholeWords } from '../text/phrases';
import { type FactTopic, PASSAGE } from './fact';
import type { PageSort } from './facts/page-sorts';

/** What a policy lays down for everyone who holds it. */
export const TERMS: FactTopic[] = [
  'proviso',
  'annexure_entry',
  'day_care_clause',
  'waiting_days',
  'scaling_clause',
  'co_pay_condition',
];

/** What this holder bought. A wording lists every plan and option, so only a schedule can tell. */
const LIMITS: FactTopic[] = [
  'sum_insured',
  'sum_insured_left',
  'room_limit',
  'room_limit_percent',
  'room_rent_limit',
  'room_rent_capped',
  'room_class_allowed',
  'no_room_limit',
  'sub_limit',
  'no_sub_limit',
  'co_pay_percent',
  'waiting_waived',
  'consumables_cover',
  'consumables_clause',
  'ambulance_cover',
  'maternity_cover',
  'figure',
];

/** The history of this holder's cover. */
const COVER: FactTopic[] = [
  'cover_months',
  'cover_start_year',
  'covered_since',
  'continuous_cover',
  'policy_inception',
  'policy_from',
  'policy_to',
  'premium_paid',
  'premium_paid_on',
  'member_added',
  'illness_declared',
  'condition_declared',
  'age_years',
];

/** A report's last number is a range's end, its test's name no diagnosis, and its date no notice to the payer. */
const NOT_IN_A_REPORT: FactTopic[] = ['charge', 'illness_named', 'intimation_sent_on'];

const CLAUSE_NUMBER = /^\d{1,2}(?:\.\d{1,2}){1,3}\.? /;
const CONDITION = wholeWords([/shall|will|would|unless|if|in case|subject to|provided|means|expiry of|after|only on/]);
const YEAR = /\b(?:19|20)\d\d\b|\d\/\d\d?\/\d\d/;

/** A clause sets a condition, and has no date of its own. */
const isClause = (words: string) => (CLAUSE_NUMBER.test(words) || CONDITION.test(words)) && !YEAR.test(words);

/** Whether a page of this sort can say anything on a topic. */
export function canTell(sort: PageSort, topic: FactTopic): boolean {
  if (TERMS.includes(topic) || topic === PASSAGE || topic === 'planted_instruction') return true;
  if (sort === 'report') return !NOT_IN_A_REPORT.includes(topic);
  return sort === 'schedule' ? LIMITS.includes(topic) || COVER.includes(topic) : sort !== 'wording';
}

/** "After 36 months of continuous cover" is a term, on whatever page it is quoted, and not this patient's cover. */
export const isOnlyATerm = ({ topic, quote }: { topic: FactTopic; quote: string }): boolean =>
  COVER.includes(topic) && isClause(quote);
