import { validate } from 'stdnum/lib/cjs/in/vid.js';
import type { NumberFormat } from '../identifier/number-format';

/** Sixteen digits that stand in for an Aadhaar number, with the same check digit. */
export const virtualId: NumberFormat = {
  kind: 'vid',
  labels: 'vid, virtual id, वर्चुअल आईडी',
  lengths: [16],
  proves: ({ digits, grouping }) => /^(?:16|4-4-4-4)$/.test(grouping) && validate(digits).isValid,
};
