import type { Deduction } from '../../claims/deductions/bill-line';
import { findRupees } from '../../text/parse-rupees';
import { findReasons } from '../../vocabulary/find-reasons';

const CUT = /deduct|disallow|not (?:payable|paid|admissible)|\bless\b|excess|towards|difference|कटौती/i;
const NEXT_CUT = /; |, (?=[^\d,]{0,40}(?:rs|₹|inr)\W{0,2}\d)| and (?=rs|₹|inr)/i;
/** In "restricted to Rs 4,000" the sum is the limit, not the cut. */
const LIMIT = /(?:\bto|\bat|(?<!deduction|difference|sum|amount) of|limit|cap) $/i;

/** The cuts that a sentence lists: "Rs 3,000 towards consumables and Rs 9,000 as excess room rent were deducted". */
export function cutsIn(sentence: string): Deduction[] {
  if (!CUT.test(sentence)) return [];
  return sentence.split(NEXT_CUT).flatMap((wording) => {
    const [sum, second] = findRupees(wording);
    const [reason] = sum && !second ? findReasons(wording) : [];
    if (!sum || !reason || LIMIT.test(wording.slice(0, sum.start))) return [];
    const item = `${wording.slice(0, sum.start)}${wording.slice(sum.end)}`
      .replace(/\s+/g, ' ')
      .replace(/^[\s:/-]+|[\s.:/-]+$/g, '');
    return { item, billedPaise: null, deductedPaise: sum.paise, reason, wording };
  });
}
