import { dot, type Encoder } from '../../meaning/encoder';
import { vectorOf, wordsOf } from '../passages/search';

const WEIGHT_OF_MEANING = 0.6;
/** How fast likeness falls as two vectors part. */
const STEEPNESS = 2.5;
const SWEEPS = 12;

/** The cosine of every text's words with every other's. A word that few of the texts use counts for more. */
function likenessByWords(texts: string[]): Float32Array[] {
  const words = texts.map((text) => [...wordsOf(text)]);
  const places = new Map<string, number[]>();
  for (const [at, own] of words.entries())
    for (const word of own) if (!places.get(word)?.push(at)) places.set(word, [at]);
  const weightOf = (word: string) => Math.log(1 + texts.length / (places.get(word)?.length ?? 1));
  const lengths = words.map((own) => Math.hypot(...own.map(weightOf)));
  return words.map((own, row) => {
    const shared = new Float32Array(texts.length);
    for (const word of own) {
      const weight = weightOf(word) ** 2 / (lengths[row] ?? 1);
      for (const at of places.get(word) ?? []) shared[at] = (shared[at] ?? 0) + weight / (lengths[at] ?? 1);
    }
    return shared;
  });
}

/** How like every text is to every other, from 0 to 1. */
export async function likenessAmong(texts: string[], encoder: Encoder | null): Promise<Float32Array[]> {
  const byWords = likenessByWords(texts);
  if (!encoder) return byWords;
  const vectors: Float32Array[] = [];
  for (const text of texts) vectors.push(await vectorOf(text, encoder));
  const meaningOf = (row: number, at: number) => Math.exp(STEEPNESS * (dot(vectors[row] ?? [], vectors[at] ?? []) - 1));
  return byWords.map((own, row) =>
    own.map((words, at) => WEIGHT_OF_MEANING * meaningOf(row, at) + (1 - WEIGHT_OF_MEANING) * words),
  );
}

/** What is known of one text, and how far that may be doubted. */
export interface Mark {
  value: number;
  doubt: number;
}

/** Gives each text the value that the marks of its likes bear out: kernel ridge regression, solved by Gauss-Seidel. */
export function spread(likeness: Float32Array[], marks: Mark[]): number[] {
  const pulls = new Float32Array(marks.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const [at, { value, doubt }] of marks.entries()) {
      const pull = pulls[at] ?? 0;
      pulls[at] = pull + (value - dot(likeness[at] ?? [], pulls) - doubt * pull) / (1 + doubt);
    }
  return likeness.map((row) => dot(row, pulls));
}
