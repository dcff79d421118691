import { validate } from 'stdnum/lib/cjs/in/aadhaar.js';
import type { NumberFormat } from '../identifier/number-format';
import { areRoundFigures } from '../identifier/number-format';

/** Twelve digits, the first from 2 to 9 and the last a Verhoeff check digit. Printed in three groups of four. */
export const aadhaar: NumberFormat = {
  kind: 'aadhaar',
  labels: 'aa?dh?aa?r, aa?dh?aa?rcard, uid, uidai, आधार, আধার, આધાર, ਆਧਾਰ, ଆଧାର, ஆதார், ఆధార్, ಆಧಾರ್, ആധാർ, آدھار',
  hints: 'e?kyc, id proof',
  lengths: [12],
  proves: ({ digits, grouping, alone }) =>
    digits.length === 12 && (alone || /^(?:12|4-4-4|6-6|4-8|8-4)$/.test(grouping)) && validate(digits).isValid,
  resembles: ({ digits, grouping }) => grouping === '4-4-4' && !areRoundFigures(digits),
};
