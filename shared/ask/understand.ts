import { changeIn } from './change-in';
import { findClaimNumber, findKind } from './particulars';
import { plainRequest } from './plain-request';
import { MAX_REQUEST_LENGTH, type Request } from './request';
import * as says from './wordings';

const CANNOT: Request = { intent: 'cannot' };

/** What a person wants, from their own words. It needs no language model, and says `cannot` when in doubt. */
export function understand(request: string): Request {
  const typed = request.slice(0, MAX_REQUEST_LENGTH);
  const claimNumber = findClaimNumber(typed);
  const rest = claimNumber ? typed.replace(claimNumber, 'claim') : typed;
  const whole = plainRequest(rest);
  if (says.OUT_OF_REACH.test(whole)) return CANNOT;

  // "Do not mark it sent, just show it": what is forbidden is set aside, and the rest is never a change.
  const words = whole.replace(says.FORBIDDEN, '').trim();
  const has = (wording: RegExp) => wording.test(words);
  const kind = findKind(words, rest);
  const namesAKind = !claimNumber && Object.values(kind).some(Boolean);
  const isAboutOne = Boolean(claimNumber) || has(says.THIS_CLAIM);
  const isAboutMany = !claimNumber && has(says.MANY_CLAIMS);
  const isGeneral = isAboutMany || (namesAKind && !isAboutOne && !has(says.ORDER));
  const change = words === whole && !isGeneral && changeIn(words, claimNumber);
  if (change) return change;

  const asks = words.includes('?') || has(says.QUESTION);
  const namesAResult = Object.values(says.RESULT_WORDS).some(has);
  const asksOfRecord =
    !claimNumber && (namesAKind || isAboutMany ? has(says.RECORD) || namesAResult : has(says.RECORD_OF_THIS));
  if (isAboutMany && has(says.UNSENT)) return { intent: 'what_is_due' };
  if (has(says.WHY_BLOCKED) && !(asks && has(says.UNSENT))) return { intent: 'why_blocked', claimNumber };
  if ((has(says.DRAFT) || has(says.CONTEST)) && !has(says.NEEDED)) return { intent: 'draft_appeal', claimNumber };
  if (asksOfRecord && has(says.WINNING)) return { intent: 'what_wins', ...kind };
  if (has(says.DUE) && !claimNumber && !(namesAKind && has(says.NEEDED))) return { intent: 'what_is_due' };
  if (has(says.NEEDED)) return { intent: 'what_is_needed', ...kind };
  if (asksOfRecord) return { intent: 'what_wins', ...kind };
  if (has(says.WHAT_IF) || words === '') return CANNOT;

  const isRemark = !asks && (has(says.TAKEN_BACK) || has(says.SUPPOSED));
  const asksIfDone = asks && !has(says.SUPPOSED) && (has(says.SENT) || namesAResult);
  const asksOfOne = isAboutOne ? has(says.STANDING) : has(/\bstatus\b/);
  if (asksOfOne || asksIfDone || (claimNumber && !isRemark && words === whole))
    return { intent: 'find_claim', claimNumber };
  return kind.payer && (kind.diagnosisGroup || kind.reason) ? { intent: 'what_wins', ...kind } : CANNOT;
}
