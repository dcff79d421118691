import { idsOf } from '../claims/catalogue';
import type { Paise } from '../claims/rupees';
import type { Result } from '../history/outcome';
import { findClaimNumber, findKind, findRecovered, type Kind } from './particulars';
import { spellOut } from './spelling';
import * as says from './wordings';

export const MAX_REQUEST_LENGTH = 500;

/** With no `claimNumber`, a request about one claim is about the one in front of the clerk. */
export type Request =
  | ({ intent: 'what_wins' | 'what_is_needed' } & Kind)
  | { intent: 'draft_appeal' | 'why_blocked' | 'find_claim' | 'mark_sent'; claimNumber?: string }
  | { intent: 'record_outcome'; claimNumber?: string; result: Result; recoveredPaise?: Paise }
  | { intent: 'what_is_due' | 'cannot' };

/** A change is read only from a plain statement or order: never from a question, a denial or a supposition. */
function changeIn(words: string, claimNumber: string | undefined): Request | null {
  const clauses = words.split(/(?<=[?;]|[,.] | - )/).map((clause) => clause.trim());
  const orders = clauses.filter((clause) => says.ORDER.test(clause));
  const isAsked = orders.length === 0 && (words.includes('?') || clauses.some((clause) => says.QUESTION.test(clause)));
  const plain = words.replace(/^(?:can|could|will) (?:you|u) |\b(?:nothing|not a (?:rupee|paisa)) \w+/g, '');
  if (isAsked || says.SUPPOSED.test(plain) || says.NEGATED.test(plain) || says.DRAFT.test(words)) return null;

  const result = idsOf(says.RESULT_WORDS).find((id) => says.RESULT_WORDS[id].test(words));
  const isOverturnedDenial = result === 'rejected' && /\b(?:won|overturned|reversed)\b/.test(words);
  if (result === 'rejected' && !isOverturnedDenial && !says.ABOUT_AN_APPEAL.test(words)) return null;
  if (result) {
    const settled = isOverturnedDenial ? 'overturned' : result;
    const recoveredPaise = settled === 'rejected' ? undefined : findRecovered(words);
    return { intent: 'record_outcome', claimNumber, result: settled, recoveredPaise };
  }
  return says.SENT.test(words) && !says.WHY_BLOCKED.test(words) ? { intent: 'mark_sent', claimNumber } : null;
}

/** What a person wants, from their own words. It needs no language model, and says `cannot` when in doubt. */
export function understand(request: string): Request {
  const typed = request.slice(0, MAX_REQUEST_LENGTH);
  const claimNumber = findClaimNumber(typed);
  const rest = claimNumber ? typed.replace(claimNumber, 'claim') : typed;
  const words = spellOut(rest);
  const kind = findKind(words, rest);
  const namesAKind = !claimNumber && Object.values(kind).some(Boolean);
  const isAboutOne = Boolean(claimNumber) || says.THIS_CLAIM.test(words);
  const isAboutMany =
    /\b(?:appeals|cases|claims|denials|rejections|ones|rate|history|record (?:with|on|for|against)|wins|what (?:has )?won)\b/.test(
      words,
    );

  if (says.OUT_OF_REACH.test(words)) return { intent: 'cannot' };
  const change = !claimNumber && isAboutMany ? null : changeIn(words, claimNumber);
  if (change && !(namesAKind && !isAboutOne && change.intent === 'record_outcome' && !says.ORDER.test(words)))
    return change;

  const forbids = /\b(?:do not|no need to|mat) (?:\w+ ){0,2}?(?:mark|record|update|draft|write|send|kar\w*)\b/.test(
    words,
  );
  const supposes = /^(?:what )?(?:if|suppose|agar)\b|\bwhat (?:happens )?if\b/.test(words);
  if (says.WHY_BLOCKED.test(words) && !forbids) return { intent: 'why_blocked', claimNumber };
  if (says.DRAFT.test(words) && !forbids && !says.NEEDED.test(words)) return { intent: 'draft_appeal', claimNumber };
  const asksOfRecord =
    says.RECORD.test(words) &&
    (namesAKind || isAboutMany || /\b(?:what|which|chances?|similar|before|usually)\b/.test(words));
  const asksWhatWon = /\b(?:wins?|won|winning|worked|helped)\b/.test(words);
  if (says.NEEDED.test(words) && !(asksOfRecord && asksWhatWon) && !(says.DUE.test(words) && !namesAKind))
    return { intent: 'what_is_needed', ...kind };
  if (asksOfRecord && !claimNumber && !(supposes && !namesAKind) && !(says.DUE.test(words) && !asksWhatWon))
    return { intent: 'what_wins', ...kind };
  if (forbids || supposes) return { intent: 'cannot' };
  if (says.DUE.test(words) && !claimNumber) return { intent: 'what_is_due' };
  const asks = words.includes('?') || says.QUESTION.test(words);
  if (claimNumber && (asks || !(says.NEGATED.test(words) || says.SUPPOSED.test(words))))
    return { intent: 'find_claim', claimNumber };
  const asksIfDone =
    asks &&
    !says.SUPPOSED.test(words) &&
    [says.SENT, ...Object.values(says.RESULT_WORDS)].some((word) => word.test(words));
  if ((isAboutOne && says.STANDING.test(words)) || asksIfDone || /^(?:claim )?status\b/.test(words))
    return { intent: 'find_claim', claimNumber };
  return kind.payer && (kind.diagnosisGroup || kind.reason) ? { intent: 'what_wins', ...kind } : { intent: 'cannot' };
}
