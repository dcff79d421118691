import type { Sentence } from '../../documents/facts/sentences';

const STEM_LENGTH = 5;

const stem = (word: string) => word.replace(/(?<=[a-z]{3})(?:ing|ed|es|s|e)$/, '').slice(0, STEM_LENGTH);
const stemSet = (words: string) => new Set(words.trim().split(/\s+/).map(stem));

/** Words that any appeal has, and that so tell nothing about which argument it makes. */
const EMPTY = stemSet(`
  the and for with that this these those there their they them from was were are has have had been being not but also
  any all can could would should will shall may must does did its his her him she our your you who which what when
  where while than then thus hence therefore because since into onto upon about above below under over only very much
  such same said per out off even still just too yet well here herewith hereby now again both each other some more
  dear sir madam respected regards thanks thanking sincerely faithfully yours kindly please request requested humbly
  subject reference regarding matter needful earliest oblige look consider reconsider reconsideration review reopen
  appeal claim claims patient insured insurer company hospital desk team officer manager case amount rupees letter
  approve approval settle release process pay paid payment reject rejection denied denial repudiated decision reason
  enclosed attached copy documents state stated submit wish want make made give given take taken get got one
  hai hain tha thi the kar karo kiya gaya mein yeh woh liye bhi aap hum`);

/** The telling words of a text, cut short so that "charged" and "charges" are one. */
export function stemsOf(sentences: Pick<Sentence, 'text'>[]): Set<string> {
  const words = sentences.flatMap(({ text }) => text.match(/[a-z][a-z0-9]{2,}/g) ?? []);
  return new Set(words.map(stem).filter((each) => !EMPTY.has(each)));
}

export const stemsIn = (text: string): Set<string> => stemsOf([{ text: text.toLowerCase() }]);

export const sharedCount = (some: Set<string>, others: Set<string>): number =>
  [...some].filter((each) => others.has(each)).length;
