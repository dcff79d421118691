import type { PaperValue } from '../papers/packet';
import type { Named, Parsed } from '../words/parse';
import { isClinical, type Term } from '../words/terms';

// A value in the letter is held against every value of its sort in the papers. Each pair is weighed by the words that
// the two share, and a word counts for more the nearer it stands to both.

/** From this weight, two values are of the same thing. */
export const SAME_THING = 0.7;
/** By a word's rank among the names of a value. */
const NEARNESS = [1, 0.75, 0.6, 0.5];
const ELSEWHERE_IN_SENTENCE = 0.25;
const WORTH_OF_PLAIN_WORD = 0.7;

export interface Aligned extends Pick<PaperValue, 'line' | 'place'> {
  printed: PaperValue;
  /** About 1 when the nearest name of each is the same. */
  weight: number;
}

function nearnessOf({ events, names, scale, start }: Named, sentence: Term[], values: Named[]): [Term, number][] {
  const near = [...events, ...names].filter((term, at, all) => all.findIndex(({ key }) => key === term.key) === at);
  const rest = new Map(sentence.map((term) => [term.key, term]));
  // What names another value of the same sort is not about this one.
  const taken = values.flatMap((other) =>
    other.scale === scale && other.start !== start ? other.names.slice(0, 2) : [],
  );
  for (const { key } of [...near, ...taken]) rest.delete(key);
  return [
    ...near.map((term, rank): [Term, number] => [term, NEARNESS[rank] ?? 2 * ELSEWHERE_IN_SENTENCE]),
    ...[...rest.values()].map((term): [Term, number] => [term, ELSEWHERE_IN_SENTENCE]),
  ];
}

/** A paper's values outlive a keystroke. */
const remembered = new WeakMap<PaperValue, [Term, number][]>();

function wordsOf(printed: PaperValue): [Term, number][] {
  const { terms, cells } = printed.line;
  const words =
    remembered.get(printed) ??
    nearnessOf(
      printed,
      terms,
      cells.flatMap(({ values }) => values),
    );
  remembered.set(printed, words);
  return words;
}

/** The papers' values, the one most surely of the same thing first. */
export function align(stated: Named, said: Parsed, values: PaperValue[]): Aligned[] {
  const own = nearnessOf(stated, said.terms, said.values);
  const keys = new Set(own.flatMap(([term]) => term.keys));
  return values
    .map((printed) => {
      const theirs = wordsOf(printed).filter(([term]) => term.keys.some((key) => keys.has(key)));
      let weight = 0;
      for (const [term, nearness] of theirs.length > 0 ? own : []) {
        const shared = theirs.find(([other]) => other.keys.includes(term.key) || term.keys.includes(other.key));
        weight += nearness * (shared?.[1] ?? 0) * (isClinical(term) || term.sort === 'event' ? 1 : WORTH_OF_PLAIN_WORD);
      }
      return { printed, weight, line: printed.line, place: printed.place };
    })
    .sort((a, b) => b.weight - a.weight);
}
