import QuickLRU from 'quick-lru';
import type { Encoder } from './encoder';

const MAX_REMEMBERED = 20_000;

/** A letter is drafted again at each change to its case and judged at each keystroke, from much the same sentences. */
const vectors = new QuickLRU<string, Float32Array>({ maxSize: MAX_REMEMBERED });

export const knownVectorOf = (text: string): Float32Array | undefined => vectors.get(text);

export async function vectorOf(text: string, encoder: Encoder): Promise<Float32Array> {
  const vector = vectors.get(text) ?? (await encoder(text));
  vectors.set(text, vector);
  return vector;
}
