import { DAYS_IN, type Unit } from './periods';
import type { Question } from './question';
import type { Term } from './terms';

/** A smaller number with no sign counts something else. */
const MIN_BARE_RUPEES = 500;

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
  const before = q.beside(first, -1, 'above', 'atLeast', 'below', 'upTo', 'since');
  const word = before ?? q.beside(first, 1, 'orMore') ?? q.beside(last, 1, 'orMore', 'seZyada', 'seKam');
  if (!word) return undefined;
  // Ageing reports head the bucket after "61-90" with "90+".
  if (word.typed === '+' && last.sense === 'unit' && value % 30 === 0)
    return { min: value + 1, terms: [word, first, last] };
  const bounds = {
    ...{ above: { min: value + 1 }, seZyada: { min: value + 1 }, atLeast: { min: value }, orMore: { min: value } },
    ...{ below: { max: value - 1 }, seKam: { max: value - 1 }, upTo: { max: value }, since: { min: value } },
  }[word.sense as string];
  return { ...bounds, terms: [word, first, last] };
}

/** In days, "over 90 days", "31-60 days" or "more than a month". In minutes, "beyond 3 hours". */
export function timeBoundIn(q: Question, sense: 'unit' | 'hours'): Bounds | undefined {
  return q.left(sense).flatMap((unit) => {
    const count = q.beside(q.beside(unit, -1, 'orMore') ?? unit, -1, 'number');
    const isOne = !count && ['a', 'an'].includes(unit.lead.at(-1) ?? '');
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
    const [paise, low] = [term, q.beside(term, -1, 'number', 'sum')].map((one) => (one ? paiseIn(one) : null));
    return (paise && !q.beside(term, 1, 'unit', 'hours') && boundsAround(q, [term, term], paise, low ?? null)) || [];
  })[0];
}
