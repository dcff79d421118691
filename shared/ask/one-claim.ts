import type { Result } from '../vocabulary/claim-terms';
import { paiseIn } from './bounds';
import { periodIn } from './periods';
import type { Question } from './question';
import type { ClaimRequest, Desk, Request } from './request';
import type { Sense, Term } from './term';

const MIN_DIGITS = { bare: 7, labelled: 3 };

/** Once the claim is known, these only describe it. */
const OF_THE_CLAIM: Sense[] = [
  'thisClaim',
  'claim',
  'label',
  'appeal',
  'letter',
  'reply',
  'denied',
  'query',
  'cut',
  'short',
];
const OF_ITS_PARTIES: Sense[] = ['payer', 'tpa', 'diagnosisGroup', 'reason', 'ofIllness', 'claimType', 'stage'];
const OF_ITS_STANDING: Sense[] = [
  'sent',
  'won',
  'lost',
  'approved',
  'paid',
  'settled',
  'pending',
  'due',
  'overdue',
  'payment',
];

/** The term that is a claim's number, a UTR or an IP number. */
export const numberIn = (q: Question): Term | undefined =>
  q.left('code', 'number').find((term) => {
    const isLabelled = q.beside(term, -1, 'claim', 'label', 'reference', 'order') && term.lead.length === 0;
    const isDigits = term.typed === term.value && !term.typed.includes('.');
    const isBound = q.beside(term, -1, 'above', 'below', 'atLeast', 'upTo');
    return (
      term.sense === 'code' ||
      (isDigits && !isBound && term.typed.length >= MIN_DIGITS[isLabelled ? 'labelled' : 'bare'])
    );
  });

/** Only a plain statement or an order reports a fact: never a question, a denial or a supposition. */
function statesAFact(q: Question): boolean {
  const isOrder = q.terms[0]?.sense === 'order';
  const asks = q.left('asks', 'how', 'why').filter((term, at) => {
    const isVerb = ['is', 'was', 'has', 'have', 'are', 'were', 'do'].includes(term.lower);
    // "Have mailed it" reports, and "have we mailed it" asks.
    const opens = term === q.terms[0] && !(q.beside(term, 1, 'sent')?.lead.length === 0 && at === 0);
    return !isVerb || opens;
  });
  return (
    !q.has('not', 'supposes', 'needs', 'draft', 'blocked', 'find', 'show', 'tomorrow') && (isOrder || asks.length === 0)
  );
}

function resultIn(q: Question): Result | undefined {
  const isOfAppeal = q.has('appeal', 'appeals', 'order', 'again', 'letter');
  if (q.has('partial', 'outOf', 'meSe')) return 'partial';
  if (q.has('won')) return 'overturned';
  if (q.has('lost') || (q.has('denied') && isOfAppeal && !q.has('sent', 'approved'))) return 'rejected';
  const isPaidUp = q.has('full') && q.has('paid', 'recovered', 'payment');
  return isPaidUp || (q.has('approved', 'settled') && (isOfAppeal || q.has('thisClaim', 'sum')))
    ? 'overturned'
    : undefined;
}

function changeIn(q: Question, claimNumber: string | undefined, { today }: Desk): ClaimRequest | null {
  const result = resultIn(q);
  if (!statesAFact(q) || !(result || q.has('sent')) || (result === 'rejected' && q.has('sent'))) return null;
  const period = periodIn(q, today);
  const on = period?.to && period.from === period.to && period.to <= today ? period.to : undefined;
  if (on) q.use(...(period?.terms ?? []));
  q.take('order', 'asks', 'aside', 'appeals', 'payers', 'tpas');
  if (!result) {
    for (const docket of q.left('reference')) q.use(docket, q.beside(docket, 1, 'number', 'code'));
    q.take('sent');
    return { intent: 'mark_sent', claimNumber, on };
  }
  const sums = q.left('sum', 'number').filter(paiseIn);
  const isWhole = (sum: Term) =>
    q.beside(sum, -1, 'outOf', 'billed') || q.beside(sum, 1, 'meSe') || sum.lead.includes('against');
  const recovered =
    result === 'rejected'
      ? undefined
      : sums.find((sum) => !isWhole(sum) && !q.beside(sum, 1, 'cut') && !q.beside(sum, -1, 'cut'));
  q.use(recovered, ...sums.filter(isWhole));
  q.take(result === 'rejected' ? 'lost' : 'won', 'again');
  if (result !== 'rejected')
    q.take(
      'partial',
      'outOf',
      'meSe',
      'full',
      'paid',
      'recovered',
      'approved',
      'settled',
      'payment',
      'money',
      'billed',
    );
  return {
    intent: 'record_outcome',
    claimNumber,
    result,
    recoveredPaise: (recovered && paiseIn(recovered)) ?? undefined,
    on,
  };
}

function wishIn(q: Question, claimNumber: string | undefined): ClaimRequest['intent'] | null {
  // "Do not mark it sent, just show it."
  const forbidden = q.left('not').find((not) => q.beside(not, 1, 'order', 'draft'));
  if (forbidden && !q.has('show', 'find')) return null;
  if (forbidden) q.use(forbidden, q.beside(forbidden, 1));
  if (q.take('blocked') || (q.has('why') && q.take('stuck'))) {
    q.take('why', 'ofBlock', 'sent', 'mine');
    return 'why_blocked';
  }
  const wantsLetter = q.has('needs') && q.has('letter', 'appeal') && !q.has('papers', 'asks');
  const opensWithVerb = q.terms[0]?.sense === 'appeal' && q.beside(q.terms[0], 1, 'thisClaim');
  if (q.take('draft', 'contest') || wantsLetter || opensWithVerb) {
    q.take('needs', 'show', 'open', 'payers', 'tpas');
    return 'draft_appeal';
  }
  const isRemark = !q.has('asks', 'find', 'show') && q.has('not', 'order');
  const isAsked = claimNumber || q.has('find', 'show', 'open') || (q.has('asks') && q.has(...OF_ITS_STANDING));
  if (isRemark || !isAsked || q.has('needs', 'history')) return null;
  q.take('find', 'show', 'open', 'reference', 'stuck', 'atStage', 'who', 'owners', ...OF_ITS_STANDING);
  if (claimNumber) q.take('order', 'mine', 'why', 'or', 'not', 'unsent', 'hardCopy');
  return 'find_claim';
}

/** A request about the claim that it numbers, or else the one on the page. */
export function aboutOneClaim(q: Question, claimNumber: string | undefined, desk: Desk): Request | null {
  const change = changeIn(q, claimNumber, desk);
  const intent = change?.intent ?? (q.has('supposes') ? null : wishIn(q, claimNumber));
  if (!intent) return null;
  q.take('asks', ...OF_THE_CLAIM);
  // With no number, "the Star claim" may not be the one on the page.
  if (claimNumber) q.take(...OF_ITS_PARTIES);
  return change ?? ({ intent, claimNumber } as ClaimRequest);
}
