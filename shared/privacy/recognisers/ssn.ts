import type { NumberFormat } from '../identifier/number-format';

/** A United States social security number, which overseas patients bring: `481-15-7907`. */
export const ssn: NumberFormat = {
  kind: 'ssn',
  labels: 'ssn, social security, ss(?=#)',
  lengths: [9],
  proves: ({ grouping, alone }) => grouping === '3-2-4' && alone,
};
