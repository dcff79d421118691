import type { Reason } from '../vocabulary/reasons';
import fitted from './fitted-grounds.json';
import { electing } from './kinship';

export interface Likelihood {
  reason: Reason;
  /** Near one for a wording that plainly gives this ground, and near nought for one that does not. */
  chance: number;
}

const chancesOf = electing(fitted.examples);

/** The likeliest ground of one wording; `other` stands for no ground at all. */
export function likeliestGround(wording: string, vector: Float32Array): Likelihood {
  const chances = chancesOf(wording, vector);
  const chance = Math.max(...chances);
  return { reason: fitted.reasons[chances.indexOf(chance)] as Reason, chance };
}
