import { DAYS_IN, type Unit } from './periods';
import type { Question } from './question';
import type { Sense, Term } from './term';

/** A smaller number with no sign counts something else. */
const MIN_BARE_RUPEES = 500;
const OF_A_WAIT: Sense[] = ['pending', 'owed', 'unsent', 'stuck', 'unanswered', 'undecided'];
const BUCKET_ENDS = [30, 60, 90, 180];

export interface Bounds {
  min?: number;
  max?: number;
  terms: (Term | undefined)[];
}

export function paiseIn({ sense, value }: Term): number | null {
  if (sense === 'sum') return Number(value);
  return sense === 'number' && Number(value) >= MIN_BARE_RUPEES ? Math.round(Number(value) * 100) : null;
}

/** The words around a figure that make a range of it. `low` is the figure before it, as in "31 to 60". */
function boundsAround(q: Question, [first, last]: [Term, Term], value: number, low: number | null): Bounds | undefined {
  const earlier = q.beside(first, -1, 'number', 'sum');
  const between = q.beside(earlier, -1, 'between');
  if (low !== null && (first.lead.includes('to') || (between && first.lead.includes('and'))))
    return low <= value ? { min: low, max: value, terms: [between, earlier, first, last] } : undefined;
  const before = q.beside(first, -1, 'above', 'atLeast', 'below', 'upTo', 'since', 'after');
  const word = before ?? q.beside(first, 1, 'orMore') ?? q.beside(last, 1, 'orMore', 'seZyada', 'seKam');
  // "Pending for 10 days", "10 din se" and "10 days old" are at least so long.
  const next = q.terms[q.terms.indexOf(last) + 1];
  const waits = q.terms.some(({ sense }) => OF_A_WAIT.includes(sense));
  const isWait =
    next?.sense === 'days' || (waits && (['for', 'from'].includes(first.lead.at(-1) ?? '') || next?.lead[0] === 'se'));
  const isPeriod = q.beside(first, -1, 'last', 'next', 'history');
  if (!word) return isWait && !isPeriod && paiseIn(last) === null ? { min: value, terms: [first, last] } : undefined;
  // Ageing reports head the bucket after "61-90" with "90+".
  if (word.typed === '+' && last.sense === 'unit' && value % 30 === 0)
    return { min: value + 1, terms: [word, first, last] };
  // What is "not sent within 7 days" is older than that.
  if (word.lower === 'within' && q.terms.some(({ sense }) => sense === 'not'))
    return { min: value + 1, terms: [word, first, last] };
  const bounds = {
    above: { min: value + 1 },
    seZyada: { min: value + 1 },
    atLeast: { min: value },
    orMore: { min: value },
    below: { max: value - 1 },
    seKam: { max: value - 1 },
    upTo: { max: value },
    since: { min: value },
    after: { min: value + 1 },
  }[word.sense as string];
  return { ...bounds, terms: [word, first, last] };
}

/** In days, "over 90 days", "31-60 days" or "more than a month". In minutes, "beyond 3 hours". */
export function timeBoundIn(q: Question, sense: 'unit' | 'hours'): Bounds | undefined {
  // A bucket is of days, whether or not it says so: "0-30", "90+".
  const buckets = sense === 'unit' && !q.has('unit') && q.has('ageing', 'owed') ? q.left('number') : [];
  for (const top of buckets.filter(({ value }) => BUCKET_ENDS.includes(Number(value)))) {
    const low = q.beside(top, -1, 'number');
    const bounds = boundsAround(q, [top, top], Number(top.value), low ? Number(low.value) : null);
    const plus = q.beside(top, 1, 'orMore');
    if (plus) return { min: Number(top.value) + 1, terms: [top, plus] };
    if (bounds) return bounds;
  }
  return q.left(sense).flatMap((unit) => {
    const count = q.beside(q.beside(unit, -1, 'orMore') ?? unit, -1, 'number');
    const isOne = !count && (['a', 'an'].includes(unit.lead.at(-1) ?? '') || unit.value === '30');
    const length = DAYS_IN[unit.value as Unit] ?? Number(unit.value);
    const days = isOne ? length : Number(count?.value) * length;
    const low = q.beside(count, -1, 'number');
    return (
      (Number.isInteger(days) &&
        boundsAround(q, [count ?? unit, unit], days, low ? Number(low.value) * length : null)) ||
      []
    );
  })[0];
}

/** "Above 1 lakh", "between 50k and 1 lakh". */
export function paiseBoundIn(q: Question): Bounds | undefined {
  return q.left('sum', 'number').flatMap((term) => {
    const [paise, earlier] = [paiseIn(term), q.beside(term, -1, 'number', 'sum')];
    // In "1 to 2 lakh" the scale is of both.
    const scale = Number(term.value) / Number.parseFloat(term.typed);
    const low = earlier && (paiseIn(earlier) ?? (scale > 100 ? Math.round(Number(earlier.value) * scale) : null));
    return (paise && !q.beside(term, 1, 'unit', 'hours') && boundsAround(q, [term, term], paise, low ?? null)) || [];
  })[0];
}
