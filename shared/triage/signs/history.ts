import type { FiledClaim, MarkKind, PastClaim } from '../marks/filed-claim';

/** The questions that the scorer may ask. Answers are newest first, as of one day, and never hold the claim in hand. */
export interface History {
  /** Who else had this mark. */
  sharing(mark: string, limit: number): Promise<PastClaim[]>;
  /** A sample of ordinary business, to tell a pattern from chance. */
  latest(): Promise<PastClaim[]>;
  /** Whose story means the same as that of the claim in hand. */
  alike(): Promise<PastClaim[]>;
}

/** The score alone is the same scorer with nothing to remember. */
export const NO_HISTORY: History = { sharing: async () => [], latest: async () => [], alike: async () => [] };

/** Every question is bounded, so that a provider with 10,000 claims costs no more than one with a hundred. */
export const WINDOW = { glance: 25, usual: 100, wide: 200 };

export async function othersWith(kind: MarkKind, claim: FiledClaim, history: History, limit = WINDOW.usual) {
  const mark = claim.marks[kind];
  const found = mark ? await history.sharing(mark, limit) : [];
  return found.filter(({ claimNumber }) => claimNumber !== claim.claimNumber);
}
