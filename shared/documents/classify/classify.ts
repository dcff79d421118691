import { DOCUMENT_KINDS, type DocumentKind } from '../../vocabulary/document-kinds';
import { kindsOfFileName, kindsOfLabel } from '../../vocabulary/kinds-of-label';
import { formOf } from './page-form';
import { papersOf } from './papers';
import { kindsOfSort } from './refine';
import { sortOfKind, sortsNamed, wordingPoints } from './sorts';
import { fitsForm } from './weigh';

export interface FileToClassify {
  name: string;
  /** The label of the upload slot that it was put in, or the document type chosen for it. */
  label?: string | null;
  /** None when the file could not be read. */
  pages: string[];
}

export interface Classification {
  kinds: DocumentKind[];
  /** Where each kind that the text showed lies, counted from 1. */
  pagesByKind: Partial<Record<DocumentKind, number[]>>;
}

/** A text of this many words with nothing of what its name promises is something else. Handwriting yields fewer. */
const TELLING_WORDS = 20;
const SAMPLE_LENGTH = 10_000;

/** What a file is. Its text decides; its slot, and then its name, speak only where the text cannot. */
export function classify({ name, label, pages }: FileToClassify): Classification {
  const [slotted, named] = [kindsOfLabel(label ?? ''), kindsOfFileName(name)];
  const papers = papersOf(pages, [...slotted, ...named].map(sortOfKind));
  const pagesByKind: Classification['pagesByKind'] = {};
  for (const paper of papers) {
    for (const kind of paper.sort ? kindsOfSort(paper.sort, paper) : []) {
      pagesByKind[kind] = [...new Set([...(pagesByKind[kind] ?? []), paper.sheet.page])];
    }
  }
  const shown = Object.keys(pagesByKind) as DocumentKind[];
  if (papers.some(({ sort }) => sort)) {
    return { kinds: [...new Set([...shown, ...slotted.filter((kind) => standsIn(kind, shown))])], pagesByKind };
  }
  return { kinds: slotted.length > 0 ? slotted : named.filter((kind) => isBelievable(kind, pages)), pagesByKind };
}

const standsIn = (slotted: DocumentKind, shown: DocumentKind[]) =>
  DOCUMENT_KINDS[slotted].servedBy?.some((kind) => shown.includes(kind));

/** A note that asks for a paper is often saved under that paper's name. */
const ASKS_FOR_IT = /\b(?:please|kindly|pls) (?:\w+ ){0,2}(?:send|submit|share|upload|provide|furnish)\b/;

function isBelievable(kind: DocumentKind, pages: string[]): boolean {
  const text = pages.join('\n').slice(0, SAMPLE_LENGTH).toLowerCase();
  if (ASKS_FOR_IT.test(text)) return false;
  const words = text.match(/[a-z]{3,}/g)?.length ?? 0;
  const saysLittle = words < TELLING_WORDS && !sortsNamed(text).includes('other');
  const sort = sortOfKind(kind);
  return saysLittle || (fitsForm(sort, formOf(text)) && (wordingPoints(text).get(sort) ?? 0) > 1);
}
