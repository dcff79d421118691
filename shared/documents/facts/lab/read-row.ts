import { numberOf } from '../../../text/numbers';
import type { Reading } from '../fact';
import { findNames, measured } from './analytes';
import { outcomeByLegend } from './legend';
import type { ResultRow } from './result-rows';
import { testNamedIn } from './results';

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
