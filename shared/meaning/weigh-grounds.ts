import type { Reason } from '../vocabulary/reasons';
import fitted from './fitted-grounds.json';
import { kinship, profiler } from './kinship';
import { unpack } from './packed-numbers';

export interface Likelihood {
  reason: Reason;
  /** Near one for a wording that plainly gives this ground, and near nought for one that does not. */
  chance: number;
}

const profileOf = profiler(fitted.examples.map(({ text }) => text));
const EXAMPLES = fitted.examples.map(({ text, vector, votes }) => ({
  profile: profileOf(text, unpack(vector)),
  votes: unpack(votes),
}));

/**
 * The likeliest ground of one wording; `other` stands for no ground at all. Every example votes, as strongly as it is
 * akin. eval/grounds/fit.ts works out the vectors and votes beforehand, so no example is encoded at the desk.
 */
export function likeliestGround(wording: string, vector: Float32Array): Likelihood {
  const asked = profileOf(wording, vector);
  let chances = new Float32Array(fitted.reasons.length);
  for (const { profile, votes } of EXAMPLES) {
    const strength = kinship(asked, profile);
    chances = chances.map((chance, at) => chance + strength * (votes[at] ?? 0));
  }
  const chance = Math.max(...chances);
  return { reason: fitted.reasons[chances.indexOf(chance)] as Reason, chance };
}
