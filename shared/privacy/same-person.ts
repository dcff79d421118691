import { distance } from 'fastest-levenshtein';
import { consonantsOf, soundOf } from '../text/spelling';

const TITLES = /^(?:mrs?|ms|miss|dr|smt|shri|sri|kum|master|baby|late)$/;
/** Spellings of one name differ most in their vowels and h's: Lakshmi, Laxmi; Mohammed, Muhammad. */
const skeleton = (word: string) => consonantsOf(soundOf(word).replace(/(?<=.)[hy]/g, ''));
/** In a short name, two other vowels make another name: Sunil, Sonal. */
const SHORT_NAME = 5;
const soundsLike = (one: string, other: string) =>
  skeleton(one) === skeleton(other) &&
  (Math.max(one.length, other.length) > SHORT_NAME || distance(soundOf(one), soundOf(other)) <= 1);

/** A form may give an age, a sex or a relation after the name. */
const wordsOf = (name: string) =>
  (
    name
      .toLowerCase()
      .replace(/(?<=[a-z].*)(?:[(\d]|\b[sdw]\/o\b).*/, '')
      .match(/[a-z]+/g) ?? []
  ).filter((word) => !TITLES.test(word));

const agree = (a: string, b: string) => (a.length === 1 || b.length === 1 ? a[0] === b[0] : soundsLike(a, b));

/** Each opens with a name of its own, and one is an initial that the other does not have: R. Kumar, Suresh Kumar. */
const opensOtherwise = ([first = '', ...rest]: string[], other: string[]) =>
  first.length === 1 &&
  !other.some((word) => agree(first, word)) &&
  (other[0]?.length ?? 0) > 1 &&
  !rest.some((word) => agree(word, other[0] ?? ''));

/** False only when two names plainly differ. Order, initials, titles, spacing, spelling and script are all forgiven. */
export function mayBeSamePerson(one: string, other: string): boolean {
  const [shorter = [], longer = []] = [wordsOf(one), wordsOf(other)].sort((a, b) => a.length - b.length);
  if (opensOtherwise(shorter, longer) || opensOtherwise(longer, shorter)) return false;
  const joined = (words: string[]) => words.filter((word) => word.length > 1).join('');
  if (joined(shorter) === joined(longer)) return true;
  return shorter.every((word) => word.length === 1 || longer.some((candidate) => agree(word, candidate)));
}
