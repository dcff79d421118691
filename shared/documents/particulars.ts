import type { DocumentKind } from '../vocabulary/document-kinds';
import { findPayer, type Payer } from '../vocabulary/payers';
import type { Enclosure } from './enclosure';
import { patientNameIn } from './patient-name';

const HEAD_LENGTH = 2000;
/** What OCR makes of handwriting has few of the commonest words. */
const COMMON_WORDS = /\b(?:the|of|and|to|for|in|is|by|with|no|name|date|patient|hospital|total|report)\b/gi;
const MIN_COMMON_WORDS = 5;
const NAMES_THE_PAYER = /^.*(?:insur|pay[eo]r|sponsor|tpa).*$/gim;

/** What the guard compares with the form. It is no part of the enclosure, and is never logged. */
export interface Particulars {
  /** The patient whom each page names. */
  patients: (string | null)[];
  payer: Payer | null;
  isLegible: boolean;
}

export function particularsOf(pages: string[], { kinds, pagesByKind = {} }: Enclosure): Particulars {
  const heads = pages.map((page) => page.slice(0, HEAD_LENGTH));
  const kindsOn = (page: number) => {
    const shown = (Object.keys(pagesByKind) as DocumentKind[]).filter((kind) => pagesByKind[kind]?.includes(page));
    return shown.length > 0 ? shown : kinds;
  };
  return {
    patients: heads.map((head, at) => patientNameIn([head], kindsOn(at + 1))),
    payer: findPayer(heads[0]?.match(NAMES_THE_PAYER)?.join('\n') ?? ''),
    isLegible: (heads.join('\n').match(COMMON_WORDS)?.length ?? 0) >= MIN_COMMON_WORDS,
  };
}
