import { daysIn } from '../documents/facts/statements/values';
import type { Bound, Measure } from '../documents/measures';

const HOURS_A_DAY = 24;
const LENGTH_OF_TIME =
  /\b[\w.]+(?: \(\d+\))?[ -]?(?:completed |full |continuous |consecutive )?(?:h(?:ou)?r|day|w(?:ee)?k|month)s?\b/gi;
const PLATELETS = /(\d{1,3}(?:,\d{2,3})+|\d{4,6})(?![\d/-]\d)|(\d+(?:\.\d+)?) ?(lakh|lac|k\b|thousand)/i;
/** "Below 50,000" leaves out 50,000 itself; "at or below" does not. */
const STRICTLY_BELOW = /(?:below|under|less than|lower than|<) ?$/i;

/** The words that tie a length of time to each measure. */
const SUBJECTS: [Measure, RegExp][] = [
  ['conservative_trial_days', /conservative|physio|non-?(?:surgical|operative)|\btrial\b/gi],
  ['intimation_delay_hours', /intimat|notif|\binform/gi],
  ['stay_hours', /\bstay|hospitali[sz]ed for|in-?patient care|hospitali[sz]ation (?:of|for|lasted|must)/gi],
];

function plateletBound(clause: string): Bound[] {
  const at = clause.search(/platelet|\bplt\b/i);
  const count = at < 0 ? null : PLATELETS.exec(clause.slice(at));
  if (!count) return [];
  const [, whole, figure, unit = ''] = count;
  const value = whole
    ? Number(whole.replaceAll(',', ''))
    : Math.round(Number(figure) * (/^la/i.test(unit) ? 100_000 : 1000));
  const before = clause.slice(at, at + count.index);
  const isStrict = STRICTLY_BELOW.test(before) && !/\bor (?:below|under|less than) ?$/i.test(before);
  return [{ measure: 'platelet_count', atMost: isStrict ? value - 1 : value }];
}

function nearestSubject(clause: string, at: number): Measure | undefined {
  return SUBJECTS.flatMap(([measure, words]) =>
    [...clause.matchAll(words)].map(({ index }) => ({ measure, distance: Math.abs(index - at) })),
  ).sort((a, b) => a.distance - b.distance)[0]?.measure;
}

/** The bounds that one clause of a bulletin sets. A bare "at least six weeks" takes its subject from the whole text. */
export function boundsIn(clause: string, bulletin: string): Bound[] {
  const times = [...clause.matchAll(LENGTH_OF_TIME)].flatMap(({ 0: words, index }): Bound[] => {
    const days = daysIn(words.replace(/ \(\d+\)|(?:completed|full|continuous|consecutive) /gi, ''));
    const isMinimum = /at least|minimum|now required|not less than/i.test(clause);
    const measure = nearestSubject(clause, index) ?? (isMinimum ? nearestSubject(bulletin, 0) : undefined);
    if (!days || !measure) return [];
    const isDeadline = /(?:within|older than|last|past) (?:the )?$/i.test(clause.slice(0, index));
    if (measure === 'intimation_delay_hours') return [{ measure, atMost: Math.round(days * HOURS_A_DAY) }];
    if (isDeadline) return [];
    return [{ measure, atLeast: Math.round(measure === 'stay_hours' ? days * HOURS_A_DAY : days) }];
  });
  return [...plateletBound(clause), ...times];
}
