import { type Duration, findDurations, findNthDays } from '../../../text/durations';
import { nearestCue } from '../../../text/nearest-cue';
import { leadUpTo } from '../../../text/negation';
import { endingIn, phrases, startingWith } from '../../../text/phrases';
import { after, before } from '../../../text/spans';
import { isRule, precisionOf } from '../bounds';
import type { Reading } from '../fact';
import type { Sentence } from '../plain-sentences';
import { TOPICS, topicsWith } from '../topics/topics';

const PERIODS = topicsWith('lengthOf').map(({ topic, lengthOf }) => [topic, lengthOf] as const);
type Subject = (typeof PERIODS)[number][0] | 'other';

/** A length of time, or an "on the third day", that is nearest to these belongs to no topic. */
const OTHER_PERIODS = phrases(
  'antibiotics?|oxygen|icu|ventilat*|waiting|moratorium|grace|bed rest|pregnan*|gestation|surgery (?:was )?(?:done )?within|operated|submit*|follow.?up|review',
);
const OTHER_DAYS = phrases(
  'platelets?|fever|surgery|operated|discharged?|stable|stabili*|conscious*|icu|admitted|shifted',
);

const subjectOf = (text: string, length: Duration, others: RegExp) =>
  nearestCue<Subject>(text, length, [...PERIODS, ['other', others]]);

const COMPLAINT =
  'pain|symptoms?|complaints?|fever|vomiting|motions|cough|suffer*|arthritis|oa|diabet*|hypertensi*|history|dard';
const NOT_A_PERIOD_BEFORE = endingIn(
  `(?<!(?:relie[a-z]{1,4}|improvement|reduc[a-z]{1,4}|help)(?: in| of| from)?(?: the| her| his)? )(?:${COMPLAINT})(?: (?:in|of|both|the|left|right|knees?|has|had|been|present))*` +
    ' (?:since|for|x|of|from)(?: (?:the|last|past|over|about|nearly|almost|more than))*',
  'aged?|every|once|twice|thrice|times|(?:sessions|sittings|days)',
);
const NOT_A_PERIOD_AFTER = startingWith(
  `old|ago|back|earlier|of age|(?:of |se )?(?:knee |high )?(?:${COMPLAINT})(?! ?killers?| relie| medic)|(?:a|per|every) week|waiting|moratorium`,
);

export interface Period extends Duration {
  subject: Subject | null;
}

/** The lengths of time in a sentence that tell what happened, each with what it is the length of. */
export function findPeriods(text: string): Period[] {
  return findDurations(text)
    .filter(
      (length) =>
        !NOT_A_PERIOD_BEFORE.test(before(text, length)) ||
        (/^\d/.test(text.slice(length.start)) && /(?:sessions|sittings|days)\W+$/.test(before(text, length))),
    )
    .filter(
      (length) =>
        !NOT_A_PERIOD_AFTER.test(after(text, length)) && !after(text, length).startsWith('/') && !isRule(text, length),
    )
    .map((length) => ({ ...length, subject: subjectOf(text, length, OTHER_PERIODS) }));
}

/** "Could not be intimated within 24 hours" tells the rule that was missed, not the delay. */
const MISSED = phrases('not|unable|fail*|impossible|should|must|to be|has to|beyond|outside|miss*');
const OF_SOMETHING_ELSE = startingWith(
  '(?:of|after|from) (?:the )?(?:fever|illness|discharge|surgery|onset)|before|in advance|prior',
);

/** The stay, the delay in intimation, time on fluids and length of cover. The conservative trial has its own reader. */
export function readPeriods({ text, locate }: Sentence, periods: Period[]): Reading[] {
  const isDelay = ({ subject }: Period) => subject === 'intimation_delay_hours';
  const nthDays = findNthDays(text).map((day) => ({ ...day, subject: subjectOf(text, day, OTHER_DAYS) }));
  return [...periods, ...(periods.some(isDelay) ? [] : nthDays.filter(isDelay))].flatMap((period) => {
    const topic = period.subject;
    if (!topic || topic === 'other' || topic === 'conservative_trial_days') return [];
    if (OF_SOMETHING_ELSE.test(after(text, period))) return [];
    const { hoursAUnit } = TOPICS[topic];
    const lead = leadUpTo(text, period);
    if (MISSED.test(lead) && !/\b(?:until|till|for|before) (?:the )?$/.test(lead)) return [];
    const value = period.hours / hoursAUnit;
    return [
      { topic, value, span: locate(period), ...precisionOf(text, period, value, period.slackHours / hoursAUnit) },
    ];
  });
}
