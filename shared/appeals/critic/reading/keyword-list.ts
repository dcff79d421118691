import type { Sentence } from '../../../documents/facts/plain-sentences';
import { phrases } from '../../../text/phrases';
import { findAll } from '../../../text/spans';

/** Verbs and joining words: what a sentence has and a list has not. */
const GRAMMAR = phrases(
  'is|are|was|were|has|have|had|been|be|did|does|do|can|could|should|must|will|we|you|he|she|it|his|her|our|your|the',
  'so|hence|therefore|because|since|but|as|which|that|after|despite|due|only|then|till',
  'fell|shows?|gave|given|took|taken|kept|ran|went|came|got|sent|done|grew|need(?:s|ed)?|required',
  'hai|hain|tha|thi|gaya|kiya|hua|mein|ka|ki|ke',
);
/** These hold a terse note together, but turn up inside the items of a list too. */
const SMALL_WORDS = phrases('with|for|on|in|from|to|at|by|not|no|enclosed|attached');
/** A figure of this patient's, as against the round numbers of policy terms. */
const FIGURE = /(?<![a-z\d]|excl )(?!(?:24|30|36|48|60)\b)\d{2}|\d\.\d|\b\d (?:days|weeks|months|years)/;

const MIN_ITEMS = 5;
const MAX_WORDS_AN_ITEM = 3.2;
const MIN_RUN_ON_WORDS = 7;
/** Below one in this many, joining words are incidental. */
const WORDS_TO_A_LINK = 14;

/** Whether the text only strings terms together, with commas or without, and says nothing of them. */
export function isKeywordList(sentences: Sentence[]): boolean {
  const text = sentences.map((sentence) => sentence.text).join(' | ');
  const words = text.match(/[a-z][a-z0-9]+/g)?.length ?? 0;
  if (FIGURE.test(text)) return false;
  const items = text.split(/[,;|/•]| - /).filter((item) => /[a-z]/.test(item)).length;
  const isSparse = (links: number) => links * WORDS_TO_A_LINK < words;
  const links = findAll(GRAMMAR, text).length;
  if (items >= MIN_ITEMS && words <= items * MAX_WORDS_AN_ITEM)
    return isSparse(links + Number(/\. \|.*\b(?:enclosed|attached)\b/.test(text)));
  return words >= MIN_RUN_ON_WORDS && isSparse(links + findAll(SMALL_WORDS, text).length / 2);
}
