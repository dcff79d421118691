import type { Enclosure } from '../../documents/enclosure';
import { factsOn } from '../../documents/facts/fact';
import { DOCUMENT_KINDS, type DocumentKind } from '../../vocabulary/document-kinds';

const LIST = new Intl.ListFormat('en-IN');
const GENERAL_TITLE = /^(?:lab|imaging|radiolog|investigation)/i;
const INITIALS = new Set(
  'MRI CT USG ECG ICU OPD IPD ER OT IV MLC FIR TPA PPN KUB HR ID IHC PET NS1 CAG CCU NICU MRCP FDG'.split(' '),
);

export const listOf = (items: string[]): string => LIST.format(new Set(items));

/** A name as it stands mid-sentence: `discharge summary`, but `NS1 antigen report` and `X-ray report`. */
export const midSentence = (name: string): string =>
  /^[A-Z][a-z]/.test(name) ? name.charAt(0).toLowerCase() + name.slice(1) : name;

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export const kindName = (kind: DocumentKind): string =>
  DOCUMENT_KINDS[kind].inLetters ?? midSentence(DOCUMENT_KINDS[kind].name);

export const titleName = (title: string): string =>
  title.replace(/\w+/g, (word) => (INITIALS.has(word) ? word : word.toLowerCase())).replace('x-ray', 'X-ray');

/** A paper's own title, or for a report that has only "Laboratory report", the tests in it. */
export function ownNameOf({ kinds, facts }: Enclosure): string | null {
  const isGeneral = kinds.length === 1 && (kinds[0] === 'lab_report' || kinds[0] === 'imaging_report');
  const tests = factsOn(isGeneral ? facts : [], 'test_named').map(({ value }) => String(value));
  const title = factsOn(facts, 'title')[0]?.quote;
  if (tests.length > 0 && (!title || GENERAL_TITLE.test(title))) return `${listOf(tests)} report`;
  return title ? titleName(title) : null;
}

/** What a letter calls an enclosure. Of a merged file, it names the paper on that page. */
export function nameOf(enclosure: Enclosure, page?: number): string {
  const { pagesByKind } = enclosure;
  const kinds = enclosure.kinds.filter((kind) => kind !== 'itemised_bill' || !enclosure.kinds.includes('final_bill'));
  const onPage = kinds.filter((kind) => page && pagesByKind?.[kind]?.includes(page));
  const own = onPage.length > 0 ? onPage : kinds;
  const kind =
    own.length > 1 && own.every((each) => DOCUMENT_KINDS[each].family === 'laboratory') ? 'lab_report' : own[0];
  return ownNameOf(enclosure) ?? (kind ? kindName(kind) : 'document');
}
