import type { Outcome, Pattern } from '../claims/outcome';

/** How the claims of one pattern stand, each counted once, by its latest decision. */
interface Tally {
  /** Claims overturned in full. */
  proofCount: number;
  partialCount: number;
  lossCount: number;
}

/** A pattern's record as of a day. */
export interface Precedent extends Pattern, Tally {
  /** The latest decision of its most recent claims, newest first. The tally counts them all. */
  outcomes: Outcome[];
}
