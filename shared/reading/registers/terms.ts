import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../group-by';

/** Each term with the words that stand for it. `reject*` takes any ending, and `set_aside` is two words. Two terms may share their words. */
export type Synonyms = Record<string, string>;

const LONGEST_PHRASE = 5;
/** A shorter word is too near others for a slip of one letter to be told from another word. */
export const MIN_MISSPELT_LENGTH = 7;

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+|\d+ ?%|\d+|[#₹%]/gu) ?? [];

/** One letter is wrong, missing or extra, or two have changed places. */
function isSlipOf(word: string, known: string): boolean {
  const slips = Math.abs(word.length - known.length) > 1 ? Infinity : distance(word, known);
  return slips === 1 || (slips === 2 && `${[...word].sort()}` === `${[...known].sort()}`);
}

/** Reads words as terms, the longest phrase first. A word that stands for no term is kept as it is. */
export function termReader(synonyms: Synonyms): (words: string[]) => string[] {
  const entries = Object.entries(synonyms).flatMap(([term, words]) =>
    [term, ...words.normalize('NFKC').split(' ')].map((word) => [word, term] as const),
  );
  const whole = new Map(entries);
  const stems = entries.flatMap(([word, term]) => (word.endsWith('*') ? { stem: word.slice(0, -1), term } : []));
  const long = groupBy(
    entries.filter(([word]) => word.length >= MIN_MISSPELT_LENGTH),
    ([word]) => word[0],
  );
  const termOf = (word: string) =>
    whole.get(word) ??
    stems.find(({ stem }) => word.startsWith(stem))?.term ??
    long.get(word[0])?.find(([known]) => isSlipOf(word, known))?.[1];
  return (words) => {
    const terms: string[] = [];
    for (let at = 0; at < words.length; ) {
      let length = Math.min(LONGEST_PHRASE, words.length - at);
      while (length > 1 && !whole.has(words.slice(at, at + length).join('_'))) length--;
      const phrase = words.slice(at, at + length).join('_');
      terms.push(...(termOf(phrase) ?? phrase).split(' '));
      at += length;
    }
    return terms;
  };
}

/**
 * Whether terms meet any of some rules, which are parted by commas. A rule lists the terms that must be there, in any
 * order. `-term` must not be, and a rule that begins with `=` allows no others.
 */
export function meets(terms: string[], rules: string): boolean {
  return rules.split(', ').some((rule) => {
    const wanted = rule.replace('=', '').split(' ');
    const isMet = wanted.every((term) => (term[0] === '-' ? !terms.includes(term.slice(1)) : terms.includes(term)));
    return isMet && (rule[0] !== '=' || terms.every((term) => wanted.includes(term)));
  });
}
