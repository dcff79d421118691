import { findGaps } from '@shared/appeals/letter/gaps';
import { sharedCount } from '@shared/text/likeness';
import { NUMBER_WORD, numberOf } from '@shared/text/numbers';

/** "One" is more often a pronoun. */
const SPELT = new RegExp(`\\b(?!one\\b)${NUMBER_WORD}`, 'gi');
const NUMERAL = /\p{Nd}+(?:[.,]\p{Nd}+)*/gu;
const LENGTH_RATIO = { least: 0.5, most: 2 };
/** Lets a one-line text grow into a polite sentence. */
const LENGTH_SLACK = 80;
/** A rewording that keeps fewer of the original's longer words is about something else. */
const LEAST_WORDS_KEPT = 0.4;
const LONG_WORD = /\p{L}{5,}/gu;

/** 1,45,000 equals 145000, and "six" equals 6. */
export function numbersIn(text: string): Set<string> {
  const numerals = (text.match(NUMERAL) ?? []).map((numeral) => numeral.replaceAll(',', '').replace(/^0+(?=\d)/, ''));
  const spelt = (text.match(SPELT) ?? []).map((word) => String(numberOf(word) || numberOf(`1 ${word}`)));
  return new Set([...numerals, ...spelt]);
}

const hasAll = <Item>(whole: Set<Item>, part: Set<Item>) => [...part].every((item) => whole.has(item));
const longWordsIn = (text: string) => new Set(text.toLowerCase().match(LONG_WORD));
const gapsIn = (text: string) =>
  findGaps(text)
    .map(({ need }) => need)
    .sort()
    .join('\n');

/** What a rewording got wrong, or `null`. This is a coarse sieve: a letter's meaning is still judged by the critic. */
export function faultOf(original: string, reworded: string): string | null {
  if (gapsIn(original) !== gapsIn(reworded)) return 'filled in or lost a gap';
  if (!hasAll(numbersIn(original), numbersIn(reworded))) return 'brought in a number of its own';
  if (!hasAll(numbersIn(reworded), numbersIn(original))) return 'left out a number';
  if (reworded.length < original.length * LENGTH_RATIO.least) return 'left out too much';
  if (reworded.length > original.length * LENGTH_RATIO.most + LENGTH_SLACK) return 'added too much';
  const [before, after] = [longWordsIn(original), longWordsIn(reworded)];
  return sharedCount(before, after) < before.size * LEAST_WORDS_KEPT ? 'wrote about something else' : null;
}
