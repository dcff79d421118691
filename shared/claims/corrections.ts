import type { Claim, ClaimField } from './claim';

/** What a clerk changed, beside what the page said then. */
export type Corrections = { [Field in ClaimField]?: { was: Claim[Field]; now: Claim[Field] } };

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const isBlank = (value: unknown) => value === null || (Array.isArray(value) && value.length === 0);

/** A correction holds while the page says what it said then, or nothing. Once the payer changes the value, the page wins. */
export function corrected(read: Claim, corrections: Corrections): Claim {
  const holding = Object.entries(corrections).filter(([field, { was }]) => {
    const value = read[field as ClaimField];
    return same(value, was) || isBlank(value);
  });
  return { ...read, ...Object.fromEntries(holding.map(([field, { now }]) => [field, now])) };
}

/** These belong to one decision, so a new decision does not inherit them. */
const UNDECIDED = {
  reasons: [],
  approvedPaise: null,
  decidedOn: null,
  replyBy: null,
  denialText: null,
  clause: null,
  deductions: [],
  questions: [],
  stage: null,
};

const stated = (claim: Claim) => Object.fromEntries(Object.entries(claim).filter(([, value]) => !isBlank(value)));

export const namesGround = ({ reasons }: Claim): boolean => reasons.some((reason) => reason !== 'other');

/** What is known of a claim after another look at it. A list row says less than a letter, and must not erase the rest. */
export function mergeReadings(known: Claim, read: Claim): Claim {
  const isOlder = known.decidedOn !== null && read.decidedOn !== null && read.decidedOn < known.decidedOn;
  if (isOlder) return { ...read, ...UNDECIDED, ...stated(known) };
  const isLater = known.decidedOn !== null && read.decidedOn !== null && read.decidedOn > known.decidedOn;
  const differs = (field: ClaimField) => read[field] !== null && known[field] !== null && read[field] !== known[field];
  // A second query has the first one's status, but its own questions and its own day to reply by.
  const isNextQuery = read.status === 'query' && isLater && differs('denialText');
  const isNewDecision = differs('status') || isNextQuery;
  const merged = { ...known, ...(isNewDecision && UNDECIDED), ...stated(read) };
  // A list's "See letter" must not replace the ground that the letter gave.
  const saysLess = !isNewDecision && namesGround(known) && !namesGround(read) && !isLater;
  return saysLess ? { ...merged, reasons: known.reasons, denialText: known.denialText ?? read.denialText } : merged;
}
