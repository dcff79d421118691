import { FIGURE, numberOf } from '../../../text/numbers';
import type { Reading } from '../fact';
import { findNames, measured } from './analytes';
import type { ResultRow } from './result-rows';
import { testNamedIn } from './results';
import type { Token } from './row-tokens';

const FIGURES = new RegExp(FIGURE, 'g');

function holds(range: string, value: number): boolean {
  const [first = 0, second] = range.match(FIGURES)?.map(numberOf) ?? [];
  if (second !== undefined) return value >= first && value <= second;
  if (value === first) return /[=≤≥]|up ?to/i.test(range);
  return /^=?[>≥]|^(?:more|greater|above)/i.test(range) === value > first;
}

/** What a legend such as "< 0.9 Negative, > 1.1 Positive" makes of an index. `null` when it does not settle it. */
function outcomeByLegend(index: number, legend: Token[]): 'positive' | 'negative' | null {
  const ranges = legend.filter(({ sort }) => sort === 'range');
  const outcomes = legend.filter(({ sort }) => sort === 'outcome');
  const [only, another] = outcomes.filter(
    (_, at) => ranges.length === outcomes.length && holds(`${ranges[at]?.text}`, index),
  );
  if (!only || another || /^(?:equi|border)/i.test(only.text)) return null;
  return /^(?:n|absent)/i.test(only.text) ? 'negative' : 'positive';
}

/** The values of a row whose test, number and unit fit each other, or the outcome that its legend gives an index. */
export function readRow({ name, result, reference, days, start }: ResultRow): Reading[] {
  const numbers = result.filter(({ sort }) => sort === 'number');
  const analyte = findNames(name)[0]?.analyte;
  const test = result.some(({ sort }) => sort === 'outcome') ? undefined : testNamedIn(name);
  const ownUnit = result.findLast(({ unit }) => unit)?.unit;
  const rangeUnit = reference.find(({ unit }) => unit)?.unit;
  return numbers.flatMap((number, at): Reading[] => {
    const written = numberOf(number.text);
    const place = {
      span: { start: start + number.start, end: start + number.end },
      on: days.length === numbers.length ? days[at] : undefined,
    };
    const outcome = test && outcomeByLegend(written, reference);
    if (test && outcome) return [{ topic: test, value: outcome, ...place }];
    if (!analyte || analyte.otherTest?.test(name)) return [];
    // A count of 42,000 may stand beside a range in lakhs.
    const mayStandAlone = !ownUnit && rangeUnit && rangeUnit in analyte.units;
    const value =
      measured(analyte, written, ownUnit ?? rangeUnit) ?? (mayStandAlone ? measured(analyte, written) : null);
    return value === null ? [] : [{ topic: analyte.topic, value, ...place }];
  });
}
