import { wholeWords } from '../../text/phrases';
import type { Status } from '../../vocabulary/claim-terms';
import { DECISION_PHRASES, REVERSAL } from '../../vocabulary/decision-phrases';
import { recallsEarlier } from './mood';

/** What a clause of a letter does to the claim, and how much that says about the letter's own decision. */
export interface Act {
  value: Status;
  weight: number;
}

/** A decision outranks a request for papers, that an earlier decision, and that a mere receipt. */
export const ACT_WEIGHTS = {
  closed: 6,
  reversal: 5,
  denied: 4,
  partly_paid: 3.3,
  approved: 3.2,
  /** A file is closed after a payment too. */
  closure: 3,
  /** In the simple past, which may be this letter's decision or its history. */
  past: 2.6,
  /** The payer cannot go on without something. */
  need: 2.4,
  /** A refusal of a part, or for the time being. */
  qualified: 2.2,
  query: 1.5,
  pending: 1.4,
  recalled: 1.3,
  receipt: 1,
  /** A request that belongs to a later step. */
  errand: 0.6,
};

const NEXT_ACT = /; |,? (?=(?:but|however|(?:by |vide |in )?which|whereas|whereby|wherein) )/i;
/** The hospital's words as the payer repeats them, and what it says of matters that are not before it. */
const REPORTED = wholeWords([
  /your (?:\w+ )?(?:contention|representation|plea|view|submission|argument) (?:is )?that|portal shows|should (?:have been|be)/,
  /you (?:have )?(?:say|said|state[d]?|contend(?:ed)?|argued?|asked (?:us )?(?:why|that|whether))/,
  /(?:request|ask|pray|urg|plead|insist|demand)ing that|you (?:have )?(?:requested|urged|pleaded|demanded) that/,
  /any other|no further (?:amount|sum|payment)|bank (?:has )?(?:rejected|declined)|(?:rejected|declined) by (?:the|your) bank/,
]);
const OF_ANOTHER_CLAIM =
  /^(?:(?:\w+ )?which|whereby|wherein) |\b(?:another|other|earlier|previous|first) (?:insurer|claim|policy|company)\b/i;
const SIMPLE_PAST = /\b(?:was|were) (?:\w+ ){0,2}\w+(?:ed|id)\b|\bwe (?!need)\w+ed\b/i;
const PRESENT = /\b(?:is|are|has|have|stands?|hereby|now|today|cannot|unable|regret)\b/i;
/** "Rs 4,000 is rejected as non-medical" is a cut, not a denial. */
const OF_PART =
  /(?:rs|₹|inr)[ .]*[\d,./-]+ (?:towards|for|on|is|was|has)|charges|items|expenses|balance|excess|difference|\bfees?\b/i;
export const OF_WHOLE = /claim\b|request|cashless|authori[sz]ation|approval/i;
const NOT_ALL = wholeWords([
  /(?:pay|approve|settle|allow|sanction|authori[sz]e|paid|approved|settled|allowed)(?: \w+){0,3} (?:in full|fully|more than)/,
  /(?:pay|approve|settle|allow|sanction|authori[sz]e) (?:the|your) (?:whole|entire|full)|(?:rest|remainder|part) of the/,
  /claim for [^;]{0,40}(?:charges|items|fees?|consumables|gloves)|to (?:the|that) extent|(?:remaining|balance) (?:amount|claim|rs|inr)/,
]);
const FOR_NOW =
  /\b(?:not|unable|cannot)\b.*\b(?:until|till(?! date)|without (?:the|these|them|an?)|pending receipt|in the absence of)\b/i;
const NO_CAUSE =
  /\b(?:no (?:\w+ ){1,2}to|(?:not|unable|cannot) (?:\w+ ){0,3})\W*(?:revers|overturn|set aside|chang|revis)/i;
const BARE_CLOSURE = /^(?!.*\b(?:no|not|non|without|want|reject\w*|repudiat\w*)\b).*\bclos(?:e|ed|ing)\b/i;
const RECEIPT = /\b(?:received|registered|acknowledge)\b/i;
const NEEDS = /\b(?:we|doctors?|team) (?:\w+ )?(?:needs?|requires?|would like to)\b(?! you)/i;
const OF_LATER_STEP = wholeWords([
  /(?:at|on|after|before|upon|of) (?:the time of )?discharge(?! summary| card)|when|at the time of|for reimbursement/,
  /with the (?:patient|member|insured)|in (?:all )?(?:future|correspondence)|feedback/,
  /acknowledge?ment|nothing further|for (?:any|further) (?:extension|enhancement)|signed (?:discharge )?voucher/,
]);

function actOf(clause: string): Act[] {
  const ofPart = OF_PART.test(clause) && !OF_WHOLE.test(clause);
  const [value] =
    DECISION_PHRASES.find(([status, words]) => words.test(clause) && !(status === 'denied' && ofPart)) ?? [];
  if (!value || REPORTED.test(clause) || (value === 'query' && /^no\b/i.test(clause))) return [];
  const atMost = (weight: number) => [{ value, weight: Math.min(weight, ACT_WEIGHTS[value]) }];
  if (REVERSAL.test(clause)) return [{ value: NO_CAUSE.test(clause) ? 'denied' : value, weight: ACT_WEIGHTS.reversal }];
  if (value === 'pending') return atMost(RECEIPT.test(clause) ? ACT_WEIGHTS.receipt : Infinity);
  if (value === 'query' && OF_LATER_STEP.test(clause)) return atMost(ACT_WEIGHTS.errand);
  if (value === 'query') return [{ value, weight: NEEDS.test(clause) ? ACT_WEIGHTS.need : ACT_WEIGHTS.query }];
  const isPast = SIMPLE_PAST.test(clause) && !PRESENT.test(clause);
  if (recallsEarlier(clause) || ((value !== 'denied' || isPast) && OF_ANOTHER_CLAIM.test(clause)))
    return atMost(ACT_WEIGHTS.recalled);
  if (value === 'denied' && NOT_ALL.test(clause)) return [{ value: 'partly_paid', weight: ACT_WEIGHTS.qualified }];
  if (value === 'denied' && FOR_NOW.test(clause) && !/reject|repudiat|den[iy]|declin|clos/i.test(clause))
    return [{ value: 'query', weight: ACT_WEIGHTS.qualified }];
  if (isPast) return atMost(value === 'denied' ? ACT_WEIGHTS.past : ACT_WEIGHTS.qualified);
  return atMost(value === 'denied' && BARE_CLOSURE.test(clause) ? ACT_WEIGHTS.closure : Infinity);
}

/** The acts of a sentence's clauses. A phrase that runs across two of them is read from the whole. */
export function actsIn(sentence: string): Act[] {
  const clauses = sentence.split(NEXT_ACT);
  const acts = clauses.flatMap(actOf);
  return acts.length > 0 || clauses.length === 1 ? acts : actOf(sentence);
}
