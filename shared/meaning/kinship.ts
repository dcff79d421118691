import { stemOf, usesOf } from '../text/likeness';
import { hasDigit } from '../text/phrases';
import { dot } from './encoder';
import { unpack } from './packed-numbers';

/** A wording as it is compared: its vector, and its terms with their weights. Each has length one. */
export interface Profile {
  vector: Float32Array;
  terms: Map<string, number>;
}

/** How fast kinship falls as two vectors part. */
const STEEPNESS = 2.5;
const WEIGHT_OF_TERMS = 0.5;

/** Stems and pairs of stems. Any number is as good as another. */
function termsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[a-z]+|\d[\d,]*|%/g) ?? [];
  const stems = words.map((word) => (hasDigit(word) ? '0' : stemOf(word)));
  return new Set([...stems, ...stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`)]);
}

/** Makes profiles in which a term weighs more the rarer it is among the examples, and nothing if none has it. */
export function profiler(examples: string[]): (text: string, vector: Float32Array) => Profile {
  const counts = usesOf(examples.map(termsOf));
  const rarityOf = (term: string) => 1 + Math.log(examples.length / (counts.get(term) ?? 1));

  return (text, vector) => {
    const known = [...termsOf(text)].filter((term) => counts.has(term));
    const length = Math.hypot(...known.map(rarityOf));
    return { vector, terms: new Map(known.map((term) => [term, rarityOf(term) / length])) };
  };
}

/**
 * How alike two wordings are. The vector says mostly what a sentence is about; the terms keep the "before", "only"
 * and "twice" on which a ground turns.
 */
export function kinship(one: Profile, other: Profile): number {
  let shared = 0;
  for (const [term, weight] of one.terms) shared += weight * (other.terms.get(term) ?? 0);
  return Math.exp(STEEPNESS * (dot(one.vector, other.vector) - 1)) + WEIGHT_OF_TERMS * shared;
}

/**
 * Gives a wording its chance of each label. Every example votes, as strongly as it is akin. eval/grounds/fit.ts works
 * out the vectors and votes beforehand, so no example is encoded at the desk.
 */
export function electing(fitted: { text: string; vector: string; votes: string }[]) {
  const profileOf = profiler(fitted.map(({ text }) => text));
  const examples = fitted.map(({ text, vector, votes }) => ({
    profile: profileOf(text, unpack(vector)),
    votes: unpack(votes),
  }));
  return (wording: string, vector: Float32Array): Float32Array => {
    const asked = profileOf(wording, vector);
    let chances = new Float32Array(examples[0]?.votes.length ?? 0);
    for (const { profile, votes } of examples) {
      const strength = kinship(asked, profile);
      chances = chances.map((chance, at) => chance + strength * (votes[at] ?? 0));
    }
    return chances;
  };
}
