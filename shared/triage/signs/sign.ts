import { counted } from '../../text/counted';
import type { Decision } from '../../vocabulary/claim-terms';
import { isFraud, type PastClaim, type Tie } from '../marks/filed-claim';
import { areOneHousehold, distinct } from './kinship';

/**
 * One thing that history says about a claim. Points are the logarithm of how much likelier that is of a ring's claim
 * than of an honest one, so independent signs add up: 7 points double the odds, and 23 make them tenfold.
 */
export interface Sign {
  by: Tie;
  points: number;
  says: string;
  claims: PastClaim[];
  /** Signs that name the same fact are not independent, and only the greatest of them counts. */
  fact?: string;
}

/** About half of a ring's claims are confirmed and the rest paid, while honest ones are hardly ever confirmed. */
const VERDICT_POINTS: Record<Decision, number> = { fraud: 35, approved: -8, cleared: -18 };

/** What the verdicts on a link say of it. A household's claims stand or fall together, so each counts once. */
export function verdictPoints(claims: PastClaim[]): number {
  const decided = claims.filter(({ verdict }) => verdict).sort((a, b) => +isFraud(b) - +isFraud(a));
  const points = distinct(decided, areOneHousehold).map(({ verdict }) =>
    verdict ? VERDICT_POINTS[verdict.decision] : 0,
  );
  return points.reduce((sum, one) => sum + one, 0);
}

/** ` So far: 1 claim paid, 2 claims confirmed as fraud.`, or nothing while all are open. */
export function describeVerdicts(claims: PastClaim[]): string {
  const told = Object.entries({ approved: 'paid', cleared: 'cleared', fraud: 'confirmed as fraud' }).flatMap(
    ([decision, word]) => {
      const count = claims.filter(({ verdict }) => verdict?.decision === decision).length;
      return count > 0 ? `${counted(count)} ${word}` : [];
    },
  );
  return told.length > 0 ? ` So far: ${told.join(', ')}.` : '';
}

/** The points for a link that has come up so many times. The last step holds from there on. */
export const stepOn = (steps: number[], times: number): number =>
  steps[Math.min(Math.max(times, 1), steps.length) - 1] ?? 0;
