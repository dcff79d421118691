import type { Sentence } from '../../documents/facts/plain-sentences';
import { stemsOf } from '../../text/likeness';

/** Words that any appeal has, and that so tell nothing about which argument it makes. */
const EMPTY = stemsOf(`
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

/** The stems of the words that tell what a text is about. */
export const tellingWordsIn = (text: string): Set<string> => stemsOf(text, EMPTY);

export const tellingWordsOf = (sentences: Sentence[]): Set<string> =>
  tellingWordsIn(sentences.map(({ text }) => text).join(' '));
