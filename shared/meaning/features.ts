import { stemmer } from 'stemmer';

/** Each feature of a sentence, by name, with its strength. */
export type Features = [name: string, strength: number][];

/** How much a sentence's words count, all together, beside its vector. */
const WEIGHT_OF_WORDS = 1.3;

/**
 * A sentence's vector, its stems and its pairs of stems. The vector says mostly what a sentence is about; the words
 * keep the "before", "only" and "twice" on which a ground turns.
 */
export function featuresOf(sentence: string, vector: Float32Array): Features {
  const words = sentence.toLowerCase().match(/[a-z]+|\d[\d,]*|%/g) ?? [];
  const stems = words.map((word) => (/\d/.test(word) ? '0' : stemmer(word)));
  const terms = [...new Set([...stems, ...stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`)])];
  return [
    ...Array.from(vector, (value, at): Features[number] => [`#${at}`, value]),
    ...terms.map((term): Features[number] => [term, WEIGHT_OF_WORDS / Math.sqrt(terms.length)]),
  ];
}

/** Scores as shares of one. */
export function softmax(scores: number[]): number[] {
  const raised = scores.map(Math.exp);
  const total = raised.reduce((sum, value) => sum + value, 0);
  return raised.map((value) => value / total);
}
