import type { Scope } from '../../claims/scope';
import { HOURS_A_DAY } from '../../text/dates';
import { nearestCue } from '../../text/nearest-cue';
import { FIGURE, numberOf, SCALE } from '../../text/numbers';
import { anyOf, phrases } from '../../text/phrases';
import type { Bound, Measure } from '../../vocabulary/measures';
import type { Clause } from './clause';
import { marksIn } from './marks';

const COMPARED = {
  atLeast:
    'at least|minimum|(?:not|no) (?:less|fewer|shorter|lower) than|at or above|or (?:more|above|longer|higher|over)|and (?:above|over)(?! [A-Z\\d])|>=|≥',
  atMost:
    'at most|maximum|up ?to|within|not exceed\\w*|(?:not|no) (?:more|later|longer|higher) than|not above|at or below|or (?:less|below|lower|fewer|under|shorter)|and below(?! [A-Z\\d])|<=|≤',
  above: 'above|over|exceed\\w*|in excess of|(?:more|greater|higher|longer|later) than|beyond|after|cross\\w*|>',
  below: 'below|under|(?:less|lower|fewer|shorter) than|<',
};
type Comparison = keyof typeof COMPARED;
const COMPARISON = `(?<![a-z])${anyOf(...Object.values(COMPARED))}(?![a-z])`;
const COMPARISONS = Object.entries(COMPARED).map(
  ([id, words]) => [id as Comparison, new RegExp(`(?<![a-z])(?:${words})`)] as const,
);
const UNIT = '(?: ?(?:/-|(?:cells ?)?(?:per |/ ?)(?:cu\\.? ?mm|cubic \\w+|micro ?lit\\w+|[µμu]l|mm3|cmm)))?';
const compared = (figure: string) =>
  new RegExp(
    `(?:(?:${COMPARISON}|between|from)(?: (?:stay |period |trial )?of| an?| the)? ?)?${figure}${UNIT}(?: (?:and|to) ${figure}${UNIT})?(?: (?=or|and)${COMPARISON}(?! (?:than )?[A-Z\\d]))?`,
  );

/** The least and the most that a comparison allows, in whole units. */
function limitsOf(words: string, [value = 0, upper]: number[]): Omit<Bound, 'measure'> | null {
  const comparison = COMPARISONS.find(([, pattern]) => pattern.test(words))?.[0];
  if (upper !== undefined) return { atLeast: comparison === 'above' ? value + 1 : value, atMost: upper };
  if (!comparison) return null;
  return {
    atLeast: { atLeast: value },
    atMost: { atMost: value },
    above: { atLeast: value + 1 },
    below: { atMost: value - 1 },
  }[comparison];
}

const SUM = compared('SUM=\\d+');
/** These sums are not the one claimed. */
const OTHER_SUM =
  /(?:sum insured|room|rent|implant|lens|stent|pharmacy|medicine|drug|item|PAPER=(?!FINAL))[^,;]{0,30}$/;

export function takeSums(clause: Clause): Pick<Scope, 'minPaise' | 'maxPaise'> {
  const sums: Scope = {};
  clause.take(SUM, (words, before) => {
    const limits = limitsOf(words, marksIn('SUM', words).map(Number));
    if (!limits || (OTHER_SUM.test(before) && !/(?:claim|case)\w* (?:\S+ ){0,3}$/.test(before))) return false;
    if (limits.atLeast !== undefined) sums.minPaise = limits.atLeast;
    if (limits.atMost !== undefined) sums.maxPaise = limits.atMost;
  });
  return sums;
}

const LENGTH = compared('HOURS=\\d+');
const COUNT = compared(`(?<![\\w=/-])${FIGURE}(?: ?${SCALE})?`);
const NUMBER = new RegExp(`${FIGURE}(?: ?${SCALE})?`);
/** A smaller number is a day or a clause, and no count. */
const MIN_PLATELETS = 1000;
const CONSERVATIVE = /conservative|physio|non-?(?:surgical|operative)|medical management/i;
const SUBJECTS: [Measure | 'other', RegExp][] = [
  ['conservative_trial_days', new RegExp(anyOf(CONSERVATIVE, '\\btrial\\b'), 'i')],
  ['intimation_delay_hours', /intimat|notif|\binform|\btold\b|notice of (?:the )?(?:admission|claim)/i],
  [
    'stay_hours',
    /\bstay|hospitali[sz]ed|\blasted|in-?patient|in hospital|\blos\b|(?:admitted|admissions?|hospitali[sz]ations?) (?:for|of|last\w*|exceed\w*|is|was|longer|shorter|beyond)(?= (?:[a-z]+ ){0,3}HOURS)/,
  ],
  ['other', phrases('icu|ventilat*|of discharge|old(?:er)?|aged?|gestation|waiting|polic(?:y|ies)')],
];

/** Each bound on a measure, with the words before it, which tell a condition from a requirement. */
export function takeBounds(clause: Clause): { bound: Bound; before: string }[] {
  const bounds: { bound: Bound; before: string }[] = [];
  const hasPlatelets = /platelet|\bplt\b|\bcount\b/i.test(clause.rest);
  clause.take(LENGTH, (words, before, after) => {
    const measure =
      nearestCue(before + words + after, { start: before.length, end: before.length + words.length }, SUBJECTS) ??
      SUBJECTS.find(([, cue]) => cue.test(before))?.[0];
    const isTrial = measure === 'conservative_trial_days';
    const values = marksIn('HOURS', words).map((hours) => Number(hours) / (isTrial ? HOURS_A_DAY : 1));
    // A bare "six weeks of physiotherapy" is the least that will do.
    const limits =
      limitsOf(words, values) ??
      (isTrial && (CONSERVATIVE.test(before + after) || before.includes('DX=')) ? { atLeast: values[0] } : null);
    if (!measure || measure === 'other' || !limits) return false;
    if (words.startsWith('within') && measure !== 'intimation_delay_hours') return false;
    bounds.push({ bound: { measure, ...limits }, before });
  });
  if (hasPlatelets)
    clause.take(COUNT, (words, before) => {
      const count = numberOf(NUMBER.exec(words)?.[0] ?? '');
      const limits = count >= MIN_PLATELETS && !words.startsWith('between') && limitsOf(words, [count]);
      if (!limits) return false;
      bounds.push({ bound: { measure: 'platelet_count', ...limits }, before });
    });
  return bounds;
}

/** The other side of a bound that is open at one end. */
export const opposite = ({ measure, atLeast, atMost = 0 }: Bound): Bound =>
  atLeast === undefined ? { measure, atLeast: atMost + 1 } : { measure, atMost: atLeast - 1 };
