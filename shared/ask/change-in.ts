import { idsOf } from '../vocabulary/catalogue';
import { findRecovered } from './particulars';
import type { Request } from './request';
import * as says from './wordings';

/** Only a plain statement or an order reports a fact: never a question, a denial or a supposition. */
function statesAFact(words: string): boolean {
  const clauses = words.split(/(?<=[?;]|[,.] | - )/).map((clause) => clause.trim());
  const isOrder = clauses.some((clause) => says.ORDER.test(clause));
  if (!isOrder && clauses.some((clause) => says.QUESTION.test(clause) || clause.includes('?'))) return false;
  return !says.isSupposition(words) && !says.isNegated(words) && !says.DRAFT.test(words);
}

/** The change that these words report, if they plainly do. */
export function changeIn(words: string, claimNumber: string | undefined): Request | null {
  if (!statesAFact(words)) return null;
  const named = idsOf(says.RESULT_WORDS).find((id) => says.RESULT_WORDS[id].test(words));
  const result = named === 'rejected' && says.DENIAL_UNDONE.test(words) ? 'overturned' : named;
  const isSent = says.SENT.test(words) && !says.WHY_BLOCKED.test(words);
  if (result === 'rejected' && (isSent || !says.ABOUT_AN_APPEAL.test(words))) return null;
  if (!result) return isSent ? { intent: 'mark_sent', claimNumber } : null;
  const recoveredPaise = result === 'rejected' ? undefined : findRecovered(words);
  return { intent: 'record_outcome', claimNumber, result, recoveredPaise };
}
