import type { Enclosure } from '../../documents/enclosure';
import { factsOn } from '../../documents/facts/fact';
import { kindsOn } from '../../documents/facts/paper-kinds';
import { PAPER_WORDS, TESTS } from '../../documents/title';
import { phrases } from '../../text/phrases';
import { midSentence } from '../../text/sentences';
import { DOCUMENT_KINDS, type DocumentKind } from '../../vocabulary/document-kinds';

const LIST = new Intl.ListFormat('en-IN');
const INITIALS = new Set(
  'MRI USG ECG ICU OP OPD IPD ER OT IV MLC FIR TPA KUB ID IHC PET NS1 CAG CCU NICU ICCU HDU CECT NCCT HPE ERCP MOU PTCA CSF'.split(
    ' ',
  ),
);

export const listOf = (items: string[]): string => LIST.format(new Set(items));

export const kindName = (kind: DocumentKind): string =>
  DOCUMENT_KINDS[kind].inLetters ?? midSentence(DOCUMENT_KINDS[kind].name);

/** A heading as it stands in a sentence: `MRI RIGHT KNEE` is the `MRI right knee report`. */
export function titleName(title: string): string {
  const isShort = (word: string) => INITIALS.has(word.toUpperCase()) || /^[^AEIOUYa-z]{2,}$/.test(word);
  const name = title.replace(/\w+/g, (word) => (isShort(word) ? word : word.toLowerCase())).replace('x-ray', 'X-ray');
  return TESTS.test(title.toLowerCase()) && !PAPER_WORDS.test(title.toLowerCase()) ? `${name} report` : name;
}

/** What a letter calls the paper on one page of a file: by its own heading, and by its kind only if it has none. */
export function nameOf(enclosure: Enclosure, page = 1): string {
  const [kind, another] = kindsOn(enclosure, page);
  const title = factsOn(enclosure.facts, 'title').findLast((fact) => fact.page <= page);
  const goesOn = title && (!kind || kindsOn(enclosure, title.page).includes(kind));
  if (goesOn && title.quote) return titleName(title.quote);
  if (another && kind && DOCUMENT_KINDS[kind].family === 'laboratory') return kindName('lab_report');
  return kind ? kindName(kind) : 'document';
}

/** Each paper of a file. */
export function namesIn(enclosure: Enclosure): string[] {
  const titled = factsOn(enclosure.facts, 'title').map(({ page }) => page);
  const pages = [1, ...titled, ...Object.values(enclosure.pagesByKind ?? {}).flat()].sort((a, b) => a - b);
  return titled.length === 0 && enclosure.kinds.length > 0
    ? enclosure.kinds.map(kindName)
    : [...new Set(pages.map((page) => nameOf(enclosure, page)))];
}

export const AFTER_OPERATION = phrases('post[- ]?op*');
/** What only a film that was taken after the operation shows. */
export const SEES_THE_OPERATION = phrases('post[- ]?op*|in situ|check x-?ray|implants?|fixation|prosthes*');
