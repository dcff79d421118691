import type { NumberFormat } from '../identifier/number-format';

/** The national health id: fourteen digits, printed as `91-7485-5456-5277`. */
export const abhaNumber: NumberFormat = {
  kind: 'abha',
  labels: 'abha, abdm, ndhm, health id, health account, आभा',
  lengths: [14],
  proves: ({ grouping, alone, international }) => grouping === '2-4-4-4' && alone && !international,
};
