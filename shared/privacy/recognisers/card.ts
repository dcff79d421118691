import { luhnChecksumValidate } from 'stdnum/lib/cjs/util/checksum.js';
import type { NumberFormat } from '../identifier/number-format';
import { areRoundFigures } from '../identifier/number-format';

const PRINTED = /^(?:4-4-4-4(?:-3)?|4-6-[45])$/;

/** A payment card: 14 to 19 digits that end in a Luhn check digit. */
export const card: NumberFormat = {
  kind: 'card',
  labels: 'card, visa, master card, rupay, amex, maestro, cc, कार्ड',
  hints: 'swiped',
  lengths: [15, 16, 19],
  proves: ({ digits, grouping, alone }) =>
    (PRINTED.test(grouping) || (/^[2-68]\d{14,15}$/.test(digits) && (alone || !grouping.includes('-')))) &&
    luhnChecksumValidate(digits),
  resembles: ({ digits, grouping }) => PRINTED.test(grouping) && !areRoundFigures(digits),
};
