import type { Reason } from '../vocabulary/reasons';
import { featuresOf, softmax } from './features';
import fitted from './fitted-grounds.json';

export interface Likelihood {
  reason: Reason;
  chance: number;
}

const WEIGHTS = new Map(Object.entries<string>(fitted.weights));

/**
 * How likely each ground is for one wording, the likeliest first; `other` stands for no ground at all. The weights are
 * a linear model that eval/grounds/fit.ts fits to the examples, so no example is encoded at the desk.
 */
export function weighGrounds(wording: string, vector: Float32Array): Likelihood[] {
  const scores = fitted.reasons.map(() => 0);
  for (const [name, strength] of featuresOf(wording, vector)) {
    for (const [at, weight] of (WEIGHTS.get(name)?.split(' ') ?? []).entries()) {
      scores[at] = (scores[at] ?? 0) + strength * Number(weight) * fitted.unit;
    }
  }
  return softmax(scores)
    .map((chance, at) => ({ reason: fitted.reasons[at] as Reason, chance }))
    .sort((a, b) => b.chance - a.chance);
}
