import { anyOf } from '../text/phrases';
import type { ClaimType } from './claim-terms';

const CASHLESS = /(?<!non[ -]?)(?:cash[ -]{0,2}less|\bc['/ -]?less)|कैशलेस|नकदी? ?रहित/i;
const REIMBURSEMENT = /re-?imb|non[ -]?cash[ -]?less|प्रतिपूर्ति/i;

/** The one type that a text names outright. `null` where it names both, as a portal's banner may. */
export function claimTypeNamed(text: string): ClaimType | null {
  const isCashless = CASHLESS.test(text);
  return isCashless === REIMBURSEMENT.test(text) ? null : isCashless ? 'cashless' : 'reimbursement';
}

const IMPLIES_CASHLESS = new RegExp(anyOf(CASHLESS, /pre[ -]?auth|enhancement|^c\/?l$/), 'i');
const IMPLIES_REIMBURSEMENT = new RegExp(anyOf(REIMBURSEMENT, /member claim|^(?:ri|rmb)$/), 'i');

/** The first of the two types that a text names or implies. */
export function parseClaimType(text: string): ClaimType | null {
  const [cashless, reimbursement] = [text.search(IMPLIES_CASHLESS), text.search(IMPLIES_REIMBURSEMENT)];
  if (reimbursement >= 0 && (cashless < 0 || reimbursement < cashless)) return 'reimbursement';
  return cashless >= 0 ? 'cashless' : null;
}
