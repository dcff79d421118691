import { counted } from '../text/counted';

export const MEASURES = {
  conservative_trial_days: { name: 'Conservative trial' },
  platelet_count: { name: 'Platelet count' },
  stay_hours: { name: 'Length of stay' },
  intimation_delay_hours: { name: 'Delay in intimation' },
};
export type Measure = keyof typeof MEASURES;

/** A bound that a bulletin or a rule puts on a measure. */
export interface Bound {
  measure: Measure;
  atLeast?: number;
  atMost?: number;
}

export const meets = (value: number, { atLeast = -Infinity, atMost = Infinity }: Bound): boolean =>
  value >= atLeast && value <= atMost;

/** A value as a desk would say it: `6 weeks`, `42,000/µL`, `72 hours`. */
export function formatMeasure(measure: Measure, value: number): string {
  if (measure === 'platelet_count') return `${value.toLocaleString('en-IN')}/µL`;
  if (measure !== 'conservative_trial_days') return counted(Math.round(value), 'hour');
  return value > 0 && value % 7 === 0 ? counted(value / 7, 'week') : counted(Math.round(value), 'day');
}

/** `conservative trial of at least 6 weeks`. */
export function describeBound({ measure, atLeast, atMost }: Bound): string {
  const limits = [
    atLeast !== undefined && `at least ${formatMeasure(measure, atLeast)}`,
    atMost !== undefined && `at most ${formatMeasure(measure, atMost)}`,
  ];
  return `${MEASURES[measure].name.toLowerCase()} of ${limits.filter(Boolean).join(' and ')}`;
}
