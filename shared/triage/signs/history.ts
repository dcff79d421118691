import type { FiledClaim, MarkKind, PastClaim } from '../marks/filed-claim';
import { marksOf, shares } from './kinship';

/** The questions that the scorer may ask. Answers are newest first, as of one day, and never hold the claim in hand.
 * A claim is the same object in every answer. */
export interface History {
  /** Who else had this mark. */
  sharing(mark: string, limit: number): Promise<PastClaim[]>;
  /** A sample of ordinary business, to tell a pattern from chance. */
  latest(): Promise<PastClaim[]>;
  /** Whose story means the same as that of the claim in hand. */
  alike(): Promise<PastClaim[]>;
}

/** Every question is bounded, so that a provider with 10,000 claims costs no more than one with a hundred. */
export const WINDOW = { glance: 25, usual: 100, wide: 200 };

export async function othersWith(kind: MarkKind, claim: FiledClaim, history: History, limit = WINDOW.usual) {
  const found = new Set<PastClaim>();
  for (const mark of marksOf(kind, claim)) for (const other of await history.sharing(mark, limit)) found.add(other);
  return [...found].filter((other) => other.claimNumber !== claim.claimNumber && shares(kind, claim, other));
}
