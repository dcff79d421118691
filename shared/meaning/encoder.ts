/** Gives a sentence a vector of length one. Sentences that mean the same point the same way. */
export type Encoder = (sentence: string) => Promise<Float32Array>;

/** For two of an encoder's vectors, this is the cosine of the angle between them. */
export function dot(one: ArrayLike<number>, other: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] ?? 0) * (other[at] ?? 0);
  return sum;
}
