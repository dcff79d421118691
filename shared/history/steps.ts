import { stemOf } from '../text/likeness';
import { phrases } from '../text/phrases';
import { sentencesOf } from '../text/sentences';
import COMMON_WORDS from './common-words.json' with { type: 'json' };

const MAX_STEPS = 80;
const MAX_STEP_CHARACTERS = 300;
const MIN_STEP_WORDS = 3;
const LEFT_OUT = '…';

/** A quotation is a step apart from the words that lead into it. */
const BREAK = /[\n“”"]|: /;
/** A marker, a title with the word after it, and a figure or date. NS1 and HbA1c are no figures. */
const PARTICULAR =
  /\[[A-Z_]+\]|\b(?:Mrs?|Ms|Dr|Smt|Shri)\b\.?(?: ?[A-Z]\.)*(?: ?[A-Z]\w+)?|(?<![\p{L}\d])₹?\d(?:\S*[\p{L}\d%])?|\S*\d{3}\S*/gu;
/** A word with a capital, or in a script that has none. */
const MAY_BE_NAME = /(?<![\p{L}\p{M}\d])[\p{Lu}\p{Lo}][\p{L}\p{M}]+(?![\p{L}\p{M}\d])/gu;
const RUN_LEFT_OUT = /…(?:[\s,./-]*…)+/g;
/** What every letter of ours says round its evidence. */
const FRAME = phrases(
  '^(?:dear|we write|we request|it concerns|the sum contested|the reason given)|^the enclosed .* states?$',
);

let common: Set<string> | undefined;

/** Names cannot be listed, so any word is taken for one unless it is known to be a common word. */
function isName(word: string): boolean {
  common ??= new Set(COMMON_WORDS.split(' '));
  return !common.has(stemOf(word.toLowerCase()));
}

export const namesIn = (text: string): string[] => (text.match(MAY_BE_NAME) ?? []).filter(isName);

const withoutParticulars = (sentence: string): string =>
  sentence
    .replace(PARTICULAR, LEFT_OUT)
    .replace(MAY_BE_NAME, (word) => (isName(word) ? LEFT_OUT : word))
    .replaceAll(' | ', ', ')
    .replace(RUN_LEFT_OUT, LEFT_OUT);

/** The sentences of a letter, each with its names, dates and figures left out. */
export const stepsOf = (text: string): string[] =>
  [...new Set(text.split(BREAK).flatMap(sentencesOf))]
    .filter((sentence) => !FRAME.test(sentence.toLowerCase()))
    .map((sentence) => withoutParticulars(sentence.slice(0, MAX_STEP_CHARACTERS)))
    .filter((step) => step.split(' ').filter((word) => !word.includes(LEFT_OUT)).length >= MIN_STEP_WORDS)
    .slice(0, MAX_STEPS);
