import { idsOf } from '../../vocabulary/catalogue';
import { NON_PAYABLE_LISTS, type NonPayableList } from './non-payable-lists';

export interface ListedItem {
  list: NonPayableList;
  item: string;
}

/** Words without case, punctuation, plurals or the -ise spelling, padded so that only whole words match. */
const wordsOf = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/['’]s\b/g, '')
    .replace(/[^a-z0-9]+/g, ' ')
    .trim()} `
    .replace(/is(er|ation)/g, 'iz$1')
    .replace(/s /g, ' ');

/** Phrases that hold a listed word and mean something else: a capsule, or a policy's cap. */
const NOT_AN_ITEM =
  /^\W*cap\.?\s+[a-z]{4}|\b(?:rent|room|policy|disease|the|its?|per eye) cap\b|\bmisc\w*\.? (?:deduction|adjustment|cut)/gi;

const LONGEST_FIRST = idsOf(NON_PAYABLE_LISTS)
  .flatMap((list) => NON_PAYABLE_LISTS[list].items.split(/,\s+/).map((item) => ({ list, item, words: wordsOf(item) })))
  .sort((a, b) => b.words.length - a.words.length);

export const namesItem = (text: string, item: string): boolean => wordsOf(text).includes(wordsOf(item));

/** The longest listed item that the text names: a "mask" is on List I, but a "face mask" on List II. */
export function findListedItem(text: string): ListedItem | null {
  const words = wordsOf(text.replace(NOT_AN_ITEM, ' '));
  const found = LONGEST_FIRST.find((listed) => words.includes(listed.words));
  return found ? { list: found.list, item: found.item } : null;
}
