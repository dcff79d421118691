import { wholeWords } from '../text/phrases';
import { idsOf } from '../vocabulary/catalogue';
import { type FactTopic, PASSAGE } from './facts/fact';
import { ANALYTES } from './facts/lab/analytes';
import type { PageSort } from './facts/page-sorts';
import { TOPICS } from './facts/topics';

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

/** What a laboratory measures. */
const RESULTS: FactTopic[] = [
  ...ANALYTES.map(({ topic }) => topic),
  ...idsOf(TOPICS).filter((topic) => TOPICS[topic].form === 'result'),
];

/** A laboratory sees a specimen and never the patient, so a symptom or a treatment in its report is only teaching. */
const OF_A_SPECIMEN: FactTopic[] = [
  'test_named',
  'sample_taken_on',
  'age_years',
  'impression',
  'diagnosis',
  'ruled_out',
  'figure',
  'sober',
  'ectopic',
  'malignancy',
  'appendicitis',
  'perforation',
  'stone',
  'stone_size',
];

const TOLD_BY: Record<PageSort, (topic: FactTopic) => boolean> = {
  wording: () => false,
  schedule: (topic) => LIMITS.includes(topic) || COVER.includes(topic),
  report: (topic) => RESULTS.includes(topic) || OF_A_SPECIMEN.includes(topic),
  bill: (topic) => !RESULTS.includes(topic),
  record: () => true,
};

const CLAUSE_NUMBER = /^\d{1,2}(?:\.\d{1,2}){1,3}\.? /;
const CONDITION = wholeWords([
  /shall|will|would|unless|if|in case|subject to|provided|means|expiry of|after|once|completion of|only on/,
]);
const YEAR = /\b(?:19|20)\d\d\b|\d\/\d\d?\/\d\d/;

/** A clause sets a condition, and has no date of its own. */
const isClause = (words: string) => (CLAUSE_NUMBER.test(words) || CONDITION.test(words)) && !YEAR.test(words);

/** Whether a page of this sort can say anything on a topic. */
export const canTell = (sort: PageSort, topic: FactTopic): boolean =>
  TERMS.includes(topic) || topic === PASSAGE || TOLD_BY[sort](topic);

/** "After 36 months of continuous cover" is a term, on whatever page it is quoted, and not this patient's cover. */
export const isOnlyATerm = ({ topic, quote }: { topic: FactTopic; quote: string }): boolean =>
  COVER.includes(topic) && isClause(quote);
