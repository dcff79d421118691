import { counted } from '../../text/counted';
import { isFraud, type PastClaim, type Tie } from '../marks/filed-claim';
import { areOneHousehold, distinct } from './kinship';
import { VERDICT } from './weights';

/** One thing that history says about a claim. Independent signs add up; `weights.ts` gives their points. */
export interface Sign {
  by: Tie;
  points: number;
  says: string;
  claims: PastClaim[];
  /** Signs that name the same fact are not independent, and only the greatest of them counts. */
  fact?: Tie | 'home' | 'office' | 'likeness' | 'young policies' | 'surroundings';
}

/** What the verdicts on a link say of it. A household's claims stand or fall together, so each counts once. */
export function verdictPoints(claims: PastClaim[]): number {
  const decided = claims.filter(({ verdict }) => verdict).sort((a, b) => +isFraud(b) - +isFraud(a));
  return distinct(decided, areOneHousehold).reduce(
    (sum, { verdict }) => sum + (verdict ? VERDICT[verdict.decision] : 0),
    0,
  );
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
