import { anyOf } from './phrases';

const numbered = (words: string, first: number, step: number) =>
  Object.fromEntries(words.split(' ').map((word, index) => [word, first + index * step]));

const COUNT_WORDS: Record<string, number> = {
  ...numbered('one two three four five six seven eight nine ten', 1, 1),
  ...numbered('eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 11, 1),
  ...numbered('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
  ...{ a: 1, an: 1, single: 1, couple: 2, half: 0.5, dozen: 12 },
  // Hindi, as typed in Latin letters.
  ...numbered('ek do teen char paanch chhe saat aath nau das', 1, 1),
  ...{ dedh: 1.5, dhai: 2.5, chaar: 4, panch: 5, che: 6, chah: 6 },
};

const WORD = anyOf(...Object.keys(COUNT_WORDS));
export const COUNT_IN_WORDS = `${WORD}(?:[- ]${WORD})?`;

/** A count in digits or in words. */
export function countOf(written: string): number {
  const [first = 0, second] = written.split(/[- ]/).map((word) => COUNT_WORDS[word] ?? Number(word));
  if (second === undefined) return first;
  return first >= 20 ? first + second : first * second; // "forty two", against "half a" and "a couple"
}
