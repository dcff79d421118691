import { stemsOf, usesOf } from '../text/likeness';
import type { Reason } from '../vocabulary/reasons';
import fitted from './fitted-grounds.json';
import { electing } from './kinship';

export interface Likelihood {
  reason: Reason;
  /** Near one for a wording that plainly gives this ground, and near nought for one that does not. */
  chance: number;
}

const chancesOf = electing(fitted.examples);

/** How much likelier these grounds are for a wording than any other, and its chance of giving no ground at all. */
export function leadOf(reasons: Reason[], wording: string, vector: Float32Array): { lead: number; none: number } {
  const chances = chancesOf(wording, vector);
  const best = (counts: (reason: Reason) => boolean) =>
    Math.max(0, ...chances.filter((_, at) => counts(fitted.reasons[at] as Reason)));
  const rival = best((reason) => reason !== 'other' && !reasons.includes(reason));
  return { lead: best((reason) => reasons.includes(reason)) - rival, none: best((reason) => reason === 'other') };
}

let uses: Map<string, number> | undefined;

/** From 0 to 1, how far two wordings use the same words. One that payers seldom use counts for more. */
export function sharedJargon(one: string, other: string): number {
  uses ??= usesOf(fitted.examples.map(({ text }) => stemsOf(text)));
  const weightOf = (stems: Iterable<string>) =>
    [...stems].reduce((sum, stem) => sum + Math.log(fitted.examples.length / (1 + (uses?.get(stem) ?? 0))) ** 2, 0);
  const [ones, others] = [stemsOf(one), stemsOf(other)];
  const shared = weightOf([...ones].filter((stem) => others.has(stem)));
  return shared && shared / Math.sqrt(weightOf(ones) * weightOf(others));
}

/** The likeliest ground of one wording; `other` stands for no ground at all. */
export function likeliestGround(wording: string, vector: Float32Array): Likelihood {
  const chances = chancesOf(wording, vector);
  const chance = Math.max(...chances);
  return { reason: fitted.reasons[chances.indexOf(chance)] as Reason, chance };
}
