import { FIGURE, numberOf } from '../../../text/numbers';
import type { Token } from './row-tokens';

const FIGURES = new RegExp(FIGURE, 'g');

function holds(range: string, value: number): boolean {
  const [first = 0, second] = range.match(FIGURES)?.map(numberOf) ?? [];
  if (second !== undefined) return value >= first && value <= second;
  if (value === first) return /[=≤≥]|up ?to/i.test(range);
  return /^=?[>≥]|^(?:more|greater|above)/i.test(range) === value > first;
}

/** What a legend such as "< 0.9 Negative, > 1.1 Positive" makes of an index. `null` when it does not settle it. */
export function outcomeByLegend(index: number, legend: Token[]): 'positive' | 'negative' | null {
  const ranges = legend.filter(({ sort }) => sort === 'range');
  const outcomes = legend.filter(({ sort }) => sort === 'outcome');
  const [only, another] = outcomes.filter(
    (_, at) => ranges.length === outcomes.length && holds(`${ranges[at]?.text}`, index),
  );
  if (!only || another || /^(?:equi|border)/i.test(only.text)) return null;
  return /^(?:n|absent)/i.test(only.text) ? 'negative' : 'positive';
}
