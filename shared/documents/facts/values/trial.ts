import { daysBetween, HOURS_A_DAY } from '../../../text/dates';
import type { Moment } from '../../../text/moments';
import { leadUpTo } from '../../../text/negation';
import { MONTH_NAME } from '../../../text/parse-day';
import { endingIn, phrases, startingWith } from '../../../text/phrases';
import { after, before, type Span } from '../../../text/spans';
import { precisionOf } from '../bounds';
import type { Reading } from '../fact';
import type { Sentence } from '../plain-sentences';
import { TOPICS } from '../topics/topics';
import { isRange } from './events';
import type { Period } from './periods';

export interface TimedSentence {
  sentence: Sentence;
  moments: Moment[];
  periods: Period[];
}

interface Part extends Reading {
  value: number;
  role: 'whole' | 'added' | 'dated' | 'part';
}

const TRIAL = TOPICS.conservative_trial_days.lengthOf;
const DAYS_A_YEAR = 365;
const ONLY_PLANNED = phrases(
  'advis*|plan*|prescrib*|recommend*|suggest*|schedul*|intend*|propos*|will|would|to (?:undergo|continue|complete|do)|supposed|meant|booked',
);
const YET_TO_END = phrases('(?:will|shall|going to|yet to|due to) (?:have |be )?(?:complet*|finish*|reach*)');
const PLANNED_AFTERWARDS = startingWith(
  '(?:of )?(?:\\w+ ){0,2}(?:was|were|is|has been|had been) (?:advised|planned|prescribed|recommended|suggested|scheduled)',
  'advised|planned',
);
const DONE = phrases(
  'complet*|underwent|undergone|took|taken|did|done|attended|followed|tried|finished|failed|no (?:relief|improvement|benefit)|without',
);
const NOT_DONE = phrases(
  '(?:not|never|unable to|instead of|rather than|short of|out of)(?! only| (?:help|improv|respond|relie|work|benefit|settle)[a-z]{0,4})',
);
const AFTER_SURGERY = phrases('post-? ?op*|after (?:the )?(?:surgery|operation|tkr|discharge)');
const WHOLE = phrases('total*|in all|altogether|overall|all told|cumulative*|combined|extended to|i\\.e|kul');
const ADDED = endingIn(
  '(?:another|further|additional|followed by|then|thereafter|later|plus|again|extended by|second|subsequently|phir|resumed)(?: [a-z-]+){0,4}',
);
const IN_A_MONTH = new RegExp(`^ (?:\\w+ )?(?:in|during) ${MONTH_NAME}`);
const STARTED = phrases('start*|began|begun|commenc*|first (?:session|sitting|visit)|from|since|initiated');
const ENDED = phrases('end*|stop*|discontinu*|complet*|last (?:session|sitting|visit)|finish*|till|until|to|conclud*');
const CARRIES_ON = phrases(
  'total*|duration|period|course|continu*|extend*|lasted|another|further|complet*|stop*|discontinu*|attended|this|it|in all',
);

function statedParts({ sentence: { text, locate }, periods }: TimedSentence): Part[] {
  const own = periods.filter(
    ({ subject }) => subject === 'conservative_trial_days' || (subject === null && CARRIES_ON.test(text)),
  );
  return own.flatMap((period) => {
    const lead = leadUpTo(text, period);
    const rest = after(text, period);
    if (YET_TO_END.test(lead)) return [];
    const isPlan = (ONLY_PLANNED.test(lead) && !DONE.test(lead)) || PLANNED_AFTERWARDS.test(rest);
    if (
      (isPlan && (own.length > 1 || !DONE.test(rest) || /\bnot (?:\w+ )?(?:complet|done|tak|attend)/.test(rest))) ||
      NOT_DONE.test(lead.replace(/.*\b(?:even|for|after|in spite)\b/, ''))
    )
      return [];
    const value = Math.round(period.hours / HOURS_A_DAY);
    const isAdded =
      (IN_A_MONTH.test(rest) && period !== own[0]) ||
      ADDED.test(before(text, period)) ||
      /more|further|additional/.test(text.slice(period.start, period.end + 6)) ||
      /\+ ?$/.test(before(text, period));
    const isWhole =
      WHOLE.test(before(text, period).slice(-24)) || /^ (?:in (?:total|all)|total|altogether|overall)/.test(rest);
    const role = isWhole ? 'whole' : isAdded ? 'added' : 'part';
    return [
      {
        topic: 'conservative_trial_days',
        value,
        role,
        span: locate(period),
        ...precisionOf(text, period, value, period.slackHours / HOURS_A_DAY),
      },
    ];
  });
}

/** Both end days count. A range with no years that runs backwards has crossed the new year. */
function datedPart(from: Moment, to: Moment, span: Span): Part {
  const days = daysBetween(from.day, to.day);
  return {
    topic: 'conservative_trial_days',
    value: (days < 0 ? days + DAYS_A_YEAR : days) + 1,
    role: 'dated',
    span,
    slack: 1,
  };
}

const ABOUT_SOMETHING_ELSE = phrases('admi*|hospitali*|stay*|discharge*|policy|cover*|xray|surgery|operat*|pain');

function datedParts(timed: TimedSentence[]): Part[] {
  // By first day, since a record may give the same course twice.
  const parts = new Map<string, Part>();
  let started: Moment | undefined;
  for (const {
    sentence: { text, locate },
    moments,
  } of timed) {
    moments.forEach((moment, index) => {
      const earlier = moments[index - 1];
      const later = moments[index + 1];
      const lead = text.slice(earlier?.end ?? 0, moment.start);
      if (earlier && started === earlier && isRange(text, earlier, moment)) {
        parts.set(earlier.day, datedPart(earlier, moment, locate({ start: earlier.start, end: moment.end })));
        started = undefined;
      } else if (ABOUT_SOMETHING_ELSE.test(lead.slice(-30)) && !TRIAL.test(lead.slice(-30))) {
        // The date of an admission or an X-ray neither starts nor ends the trial.
      } else if (later && isRange(text, moment, later)) {
        started = moment;
      } else if (started && ENDED.test(lead)) {
        parts.set(started.day, datedPart(started, moment, locate(moment)));
        started = undefined;
      } else if (STARTED.test(lead)) started = moment;
    });
  }
  return [...parts.values()];
}

const sum = (parts: Part[]) => parts.reduce((total, { value }) => total + value, 0);
const longest = (parts: Part[]) =>
  parts.reduce<Part | undefined>((best, part) => (best && best.value >= part.value ? best : part), undefined);

/** How many sentences after the trial was last named may still be about it. */
const REACH = 3;

/** The whole completed conservative trial, as one reading. Dates outrank a stated length, and a total its parts. */
export function readTrial(timed: TimedSentence[]): Reading[] {
  let namedAt = -Infinity;
  const about = timed.filter(({ sentence }, index) => {
    if (TRIAL.test(sentence.text) || (index - namedAt <= REACH && CARRIES_ON.test(sentence.text))) namedAt = index;
    return index - namedAt <= REACH && !AFTER_SURGERY.test(sentence.text);
  });
  const parts = about.flatMap(statedParts);
  const withRole = (role: Part['role']) => parts.filter((part) => part.role === role);
  const dated = datedParts(about);
  const added = withRole('added');
  const first = dated[0] ? { ...dated[0], value: sum(dated) } : longest(withRole('part'));
  const whole = added.length > 0 || dated.length === 0 ? longest(withRole('whole')) : undefined;
  const base = whole ?? first ?? added[0];
  if (!base) return [];
  const { role: _role, ...reading } = base;
  return [{ ...reading, value: whole?.value ?? (first?.value ?? 0) + (dated.length > 1 ? 0 : sum(added)) }];
}
