import { HOURS_A_DAY } from '../text/dates';
import { daysIn, findDurations } from '../text/durations';
import { nearestCue } from '../text/nearest-cue';
import { FIGURE, numberOf, SCALE } from '../text/numbers';
import { findAll } from '../text/spans';
import type { Bound, Measure } from '../vocabulary/measures';

const COUNT = new RegExp(`(?<![\\d/-])${FIGURE}(?: ?${SCALE})?(?![/-]\\d)`, 'i');
/** A smaller number is a day or a clause, and no count. */
const MIN_PLATELETS = 1000;
/** "Below 50,000" leaves out 50,000 itself; "at or below" does not. */
const STRICTLY_BELOW = /(?:below|under|less than|lower than|<) ?$/i;

/** The words that tie a length of time to each measure. */
const SUBJECTS: [Measure, RegExp][] = [
  ['conservative_trial_days', /conservative|physio|non-?(?:surgical|operative)|\btrial\b/i],
  ['intimation_delay_hours', /intimat|notif|\binform/i],
  ['stay_hours', /\bstay|hospitali[sz]ed for|in-?patient care|hospitali[sz]ation (?:of|for|lasted|must)/i],
];

const OPENING = { start: 0, end: 0 };

function plateletBound(clause: string): Bound[] {
  const at = clause.search(/platelet|\bplt\b/i);
  const count = at < 0 ? null : findAll(COUNT, clause.slice(at)).find(({ text }) => numberOf(text) >= MIN_PLATELETS);
  if (!count) return [];
  const value = Math.round(numberOf(count.text));
  const before = clause.slice(at, at + count.start);
  const isStrict = STRICTLY_BELOW.test(before) && !/\bor (?:below|under|less than) ?$/i.test(before);
  return [{ measure: 'platelet_count', atMost: isStrict ? value - 1 : value }];
}

/** The bounds that one clause of a bulletin sets. A bare "at least six weeks" takes its subject from the whole text. */
export function boundsIn(clause: string, bulletin: string): Bound[] {
  const times = findDurations(clause).flatMap(({ start, end }): Bound[] => {
    const days = daysIn(clause.slice(start, end));
    const isMinimum = /at least|minimum|now required|not less than/i.test(clause);
    const measure =
      nearestCue(clause, { start, end }, SUBJECTS) ?? (isMinimum ? nearestCue(bulletin, OPENING, SUBJECTS) : null);
    if (!days || !measure) return [];
    const isDeadline = /(?:within|older than|last|past) (?:the )?$/i.test(clause.slice(0, start));
    if (measure === 'intimation_delay_hours') return [{ measure, atMost: Math.round(days * HOURS_A_DAY) }];
    if (isDeadline) return [];
    return [{ measure, atLeast: Math.round(measure === 'stay_hours' ? days * HOURS_A_DAY : days) }];
  });
  return [...plateletBound(clause), ...times];
}
