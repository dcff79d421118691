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
export function usesOf(texts: Words[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const words of texts) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  return uses;
}

/** For each text, from 0 to 1, how far it uses a query's words. A word that few of the texts use counts for more. */
export function comparerOf(texts: Words[]): (query: Words) => number[] {
  const uses = new Map<string, number>();
  for (const words of texts) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const weightOf = (words: Iterable<string>) =>
    [...words].reduce((sum, word) => sum + Math.log(1 + texts.length / (uses.get(word) ?? 1)) ** 2, 0);
  const weights = texts.map(weightOf);

  return (query) => {
    const [asked, askedWeight] = [[...query], weightOf(query)];
    return texts.map((words, at) => {
      const shared = weightOf(asked.filter((word) => words.has(word)));
      return shared && shared / Math.sqrt(askedWeight * (weights[at] ?? 1));
    });
  };
}

export const likenessTo = (query: Words, texts: Words[]): number[] => comparerOf(texts)(query);
