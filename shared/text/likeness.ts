import { stemmer } from 'stemmer';
import { remembering } from './remembering';

/** Porter's rules know only the American "-ize", and Indian papers write both. */
export const stemOf = remembering((word) => stemmer(word.replace(/(?<=[a-z]{3})is(?=ation|ed$|ing$|e$)/, 'iz')));

const WORD = /\p{L}[\p{L}\p{M}\d]{2,}/gu;

/** The words of a text, cut so that "charged" and "charges" are one. Those in `ignored` are left out. */
export const stemsOf = (text: string, ignored?: ReadonlySet<string>): Set<string> =>
  new Set((text.toLowerCase().match(WORD) ?? []).map(stemOf).filter((stem) => !ignored?.has(stem)));

type Words = ReadonlySet<string>;

export const sharedCount = (some: Words, others: Words): number => [...some].filter((each) => others.has(each)).length;

/** How many of the texts use each word. */
export function usesOf(texts: Iterable<string>[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const words of texts) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  return uses;
}

/** For each text, from 0 to 1, how far it uses a query's words. A word that few of the texts use counts for more. */
export function comparerOf(texts: Words[]): (query: Words) => number[] {
  const places = new Map<string, number[]>();
  for (const [at, words] of texts.entries())
    for (const word of words) if (!places.get(word)?.push(at)) places.set(word, [at]);
  const weightOf = (word: string) => Math.log(1 + texts.length / (places.get(word)?.length ?? 1));
  const lengthOf = (words: Words) => Math.hypot(...[...words].map(weightOf));
  const lengths = texts.map(lengthOf);

  return (query) => {
    const [cosines, length] = [texts.map(() => 0), lengthOf(query)];
    for (const word of query) {
      const weight = weightOf(word) ** 2 / length;
      for (const at of places.get(word) ?? []) cosines[at] = (cosines[at] ?? 0) + weight / (lengths[at] ?? 1);
    }
    return cosines;
  };
}

export const likenessTo = (query: Words, texts: Words[]): number[] => comparerOf(texts)(query);
