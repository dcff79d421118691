import { isDenied } from '../text/negation';
import { findAll } from '../text/spans';
import { idsOf } from '../vocabulary/catalogue';
import { findRecovered } from './particulars';
import type { Request } from './request';
import * as says from './wordings';

/** Only a plain statement or an order reports a fact: never a question, a denial or a supposition. */
function statesAFact(words: string): boolean {
  const clauses = words.split(/(?<=[?;]|[,.] | - )/).map((clause) => clause.trim());
  const isOrder = clauses.some((clause) => says.ORDER.test(clause));
  const plain = words.replace(says.HARMLESS, '');
  if (!isOrder && clauses.some((clause) => says.QUESTION.test(clause) || clause.includes('?'))) return false;
  const events = [says.SENT, ...Object.values(says.RESULT_WORDS)].flatMap((wording) => findAll(wording, plain));
  if (events.some((event) => isDenied(plain, event))) return false;
  return ![says.SUPPOSED, says.TAKEN_BACK, says.DRAFT].some((wording) => wording.test(plain));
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
