import type { Claim, ClaimField, Question } from '../../claims/claim';
import type { Deduction } from '../../claims/deductions/bill-line';
import { type Paise, paiseOf } from '../../text/rupees';
import type { Status } from '../../vocabulary/claim-terms';
import { findReasons } from '../../vocabulary/find-reasons';
import type { Reason } from '../../vocabulary/reasons';
import { readLetter } from '../letter/read-letter';
import { type Adjudication, type Concept, hasCode, type Resource, wordsOf } from './fhir';

type Response = Resource<'ClaimResponse'>;

/** Some payers send a rejection as `cancelled`. */
const STATUS_OF_CODE: Record<string, Status> = {
  submitted: 'pending',
  queried: 'query',
  approved: 'approved',
  rejected: 'denied',
  cancelled: 'denied',
};
/** `partial` is a query here, and not a part payment. */
const STATUS_OF_OUTCOME: Record<string, Status> = { queued: 'pending', partial: 'query' };

const isStatus = ({ category }: Adjudication) => hasCode(category, 'status');
const sumIn = (all: Adjudication[], wanted: string): Paise | null =>
  paiseOf(all.find(({ category }) => hasCode(category, wanted))?.amount?.value);
const reasonsIn = (all: Adjudication[]): Concept[] => all.flatMap((one) => (isStatus(one) ? [] : (one.reason ?? [])));

/** The payer's words come first, since the codes have none for an old illness, a waiting period or room rent. */
function groundsOf(reason: Concept): Reason[] {
  const worded = findReasons(wordsOf(reason) ?? '').filter((ground) => ground !== 'other');
  return worded.length > 0 ? worded : (reason?.coding.flatMap(({ code }) => findReasons(code ?? '')) ?? []);
}

/** What the payer decided, for how much and why, and which of that a person should confirm. */
export function decisionOf(response: Response, request?: Resource<'Claim'>): Partial<Claim> & { unsure: ClaimField[] } {
  const { claimed, allowed, tax } = sumsOf(response, request);
  const code = response.adjudication.find(isStatus)?.reason?.coding[0]?.code?.toLowerCase() ?? '';
  const stated = STATUS_OF_CODE[code] ?? STATUS_OF_OUTCOME[response.outcome ?? ''];
  const bySums = response.outcome === 'complete' && allowed !== null ? (allowed > 0 ? 'approved' : 'denied') : null;
  const isFinal = response.use !== 'preauthorization';
  const isShort = isFinal && claimed !== null && allowed !== null && allowed < claimed;
  const decided = stated ?? bySums;
  const status = decided === 'approved' && isShort ? 'partly_paid' : decided;

  const adjudications = [response.adjudication, ...response.item.map(({ adjudication }) => adjudication)].flat();
  const reasons = [...reasonsIn(adjudications), ...response.error.map(({ code }) => code)];
  const remarks = [response.disposition, ...response.processNote.map(({ text }) => text)].flatMap((text) => text || []);
  const words = [...new Set([...remarks, ...reasons.flatMap((reason) => wordsOf(reason) ?? [])])].join('\n');
  const grounds = new Set([...remarks.flatMap((remark) => findReasons(remark)), ...reasons.flatMap(groundsOf)]);
  if (grounds.size > 1) grounds.delete('other');
  const isRefusal = status === 'denied' || status === 'partly_paid';
  const isUnexplained = status === 'denied' && grounds.size === 0 && words !== '';

  const doubts: Partial<Record<ClaimField, boolean>> = {
    status: !stated || (code === 'cancelled' && grounds.size === 0) || (decided === 'approved' && !allowed),
    reasons: isUnexplained,
    // The exchange has one word for tax withheld and tax charged.
    taxWithheldPaise: Boolean(tax),
  };
  const receivedPaise = paiseOf(response.payment?.amount?.value) || null;
  return {
    status,
    stage: receivedPaise ? 'payment' : isFinal ? 'claim' : 'preauth',
    reasons: isUnexplained ? ['other'] : isRefusal || status === 'query' ? [...grounds] : [],
    denialText: ((isRefusal || status === 'query') && words) || null,
    questions: status === 'query' ? questionsIn(words) : [],
    deductions: decided === 'approved' ? deductionsOf(response, request) : [],
    claimedPaise: claimed,
    // The zero that comes with a query means that nothing is decided yet.
    approvedPaise: status === 'denied' ? 0 : decided === 'approved' ? allowed : null,
    taxWithheldPaise: tax || null,
    receivedPaise,
    utr: response.payment?.identifier?.value ?? null,
    unsure: (Object.keys(doubts) as ClaimField[]).filter((field) => doubts[field]),
  };
}

function sumsOf({ total, adjudication, item }: Response, request?: Resource<'Claim'>) {
  const ofClaim = (category: string) => sumIn([...total, ...adjudication], category);
  const ofItems = (category: string) => {
    const sums = item.flatMap((line) => sumIn(line.adjudication, category) ?? []);
    return sums.length > 0 ? sums.reduce((sum, one) => sum + one) : null;
  };
  const [benefit, eligible, tax] = [ofClaim('benefit') ?? ofItems('benefit'), ofClaim('eligible'), ofClaim('tax')];
  const beforeTax = eligible === null ? null : eligible - (ofClaim('copay') ?? 0);
  const isNetOfTax = benefit !== null && tax !== null && benefit + tax === beforeTax;
  return {
    claimed: ofClaim('submitted') ?? paiseOf(request?.total?.value) ?? ofItems('submitted'),
    allowed: isNetOfTax ? beforeTax : (benefit ?? beforeTax ?? ofItems('eligible')),
    tax,
  };
}

/** `deductible` is any deduction here, and not only the policy's excess. */
function deductionsOf({ item }: Response, request?: Resource<'Claim'>): Deduction[] {
  const names = new Map(request?.item.map(({ sequence, productOrService }) => [sequence, productOrService]));
  return item.flatMap(({ itemSequence, productOrService, adjudication }) => {
    const billedPaise = sumIn(adjudication, 'submitted');
    const allowed = sumIn(adjudication, 'benefit') ?? sumIn(adjudication, 'eligible');
    const shortBy = billedPaise === null || allowed === null ? null : billedPaise - allowed;
    const deductedPaise = shortBy || sumIn(adjudication, 'deductible');
    if (!deductedPaise || deductedPaise < 0) return [];
    const reasons = reasonsIn(adjudication);
    return {
      item: wordsOf(productOrService ?? names.get(itemSequence)) ?? `Item ${itemSequence}`,
      billedPaise,
      deductedPaise,
      reason: reasons.flatMap(groundsOf)[0] ?? null,
      wording: reasons.map(wordsOf).find(Boolean) ?? null,
    };
  });
}

/** A query's remarks are free text, which is cut into questions as a letter's is. */
const questionsIn = (remarks: string): Question[] =>
  readLetter([{ text: `Claim No: 1234567\nStatus: Query\n\n${remarks}` }]).claims[0]?.claim.questions ?? [];
