import type { PastClaim, Tie } from '../marks/filed-claim';

/**
 * `confirmed`: strong, with a confirmed fraud behind it; refers by itself.
 * `strong`: means review; refers only beside an independent one.
 * `weak`: adds a few points, and never refers.
 */
type Grade = 'confirmed' | 'strong' | 'weak';

/** One thing that history says about a claim. */
export interface Sign {
  by: Tie;
  grade: Grade;
  points: number;
  says: string;
  claims: PastClaim[];
  /** Signs that rest on one fact are not independent, and name the same fact here. By default it is `by`. */
  restsOn?: string;
  /** Claims on the same link that were investigated and found honest. */
  cleared?: PastClaim[];
}

const POINTS = { confirmed: { first: 65, each: 3 }, strong: { first: 35, each: 4 } };
const MAX_FURTHER_CLAIMS = 3;

/** The grade, claims and points of a strong sign. More claims behind it add a little. */
export function graded(grade: keyof typeof POINTS, claims: PastClaim[]) {
  const { first, each } = POINTS[grade];
  return { grade, claims, points: first + each * Math.min(claims.length - 1, MAX_FURTHER_CLAIMS) };
}

export const weak = (points: number, claims: PastClaim[]) => ({ grade: 'weak' as const, points, claims });
