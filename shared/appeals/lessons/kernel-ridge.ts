import { dot, type Encoder } from '../../meaning/encoder';
import { comparerOf } from '../../text/likeness';
import { vectorOf, wordsOf } from '../passages/search';

const WEIGHT_OF_MEANING = 0.7;
/** How fast likeness falls as two vectors part. */
const STEEPNESS = 1.5;
const SWEEPS = 20;

/** How like every text is to every other, from 0 to 1. */
export async function likenessAmong(texts: string[], encoder: Encoder | null): Promise<Float32Array[]> {
  const words = texts.map(wordsOf);
  const byWords = words.map(comparerOf(words)).map((row) => new Float32Array(row));
  if (!encoder) return byWords;
  const vectors: Float32Array[] = [];
  for (const text of texts) vectors.push(await vectorOf(text, encoder));
  const meaningOf = (row: number, at: number) => Math.exp(STEEPNESS * (dot(vectors[row] ?? [], vectors[at] ?? []) - 1));
  return byWords.map((own, row) =>
    own.map((shared, at) => WEIGHT_OF_MEANING * meaningOf(row, at) + (1 - WEIGHT_OF_MEANING) * shared),
  );
}

/** What is known of one text, and how far that may be doubted. */
export interface Label {
  value: number;
  doubt: number;
}

/** Gives each text the value that the labels of similar texts bear out. Solved by Gauss-Seidel. */
export function kernelRidge(likeness: Float32Array[], labels: Label[]): number[] {
  const weights = new Float32Array(labels.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const [at, { value, doubt }] of labels.entries()) {
      const weight = weights[at] ?? 0;
      weights[at] = weight + (value - dot(likeness[at] ?? [], weights) - doubt * weight) / (1 + doubt);
    }
  return likeness.map((row) => dot(row, weights));
}
