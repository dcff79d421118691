import { sumsIn } from '../text/parse-rupees';
import type { Paise } from '../text/rupees';
import type { DocumentKind } from '../vocabulary/document-kinds';
import { findPayer, type Payer } from '../vocabulary/payers';
import type { Enclosure } from './enclosure';
import { factsOn } from './facts/fact';
import { patientNameIn } from './patient-name';

const HEAD_LENGTH = 2000;
/** What OCR makes of handwriting has few of the commonest words. */
const COMMON_WORDS = /\b(?:the|of|and|to|for|in|is|by|with|no|name|date|patient|hospital|total|report)\b/gi;
const MAX_CLOSING_SUMS = 20;
const MIN_COMMON_WORDS = 5;
const NAMES_THE_PAYER = /^.*(?:insur|pay[eo]r|sponsor|tpa).*$/gim;
const STAY_NUMBERS = {
  UHID: /\buhid(?: no)?[ .:#-]*([a-z/-]{0,6}\d[\w/-]{3,})/i,
  MRN: /\bmrn?(?: no)?[ .:#-]+([a-z/-]{0,6}\d[\w/-]{3,})/i,
  'IP number': /\bipd? ?(?:no|number)[ .:#-]*([a-z/-]{0,6}\d[\w/-]{3,})/i,
};

/** A bill ends with what is taken off its total and what is left to pay, under any caption. */
function closingSums(pages: string[], { facts }: Enclosure): Paise[] {
  const totals = factsOn(facts, 'bill_total').map(({ value }) => value);
  const sums = totals.length > 0 ? pages.flatMap(sumsIn) : [];
  return sums.slice(sums.indexOf(Math.max(...totals))).slice(0, MAX_CLOSING_SUMS);
}

/** What the guard compares with the form. It is no part of the enclosure, and is never logged. */
export interface Particulars {
  /** The patient whom each page names. */
  patients: (string | null)[];
  /** The hospital's own numbers for the patient and the stay, by their captions. */
  numbers: Record<string, string | undefined>;
  closingSums: Paise[];
  payer: Payer | null;
  isLegible: boolean;
}

export function particularsOf(pages: string[], enclosure: Enclosure): Particulars {
  const { kinds, pagesByKind = {} } = enclosure;
  const heads = pages.map((page) => page.slice(0, HEAD_LENGTH));
  const kindsOn = (page: number) => {
    const shown = (Object.keys(pagesByKind) as DocumentKind[]).filter((kind) => pagesByKind[kind]?.includes(page));
    return shown.length > 0 ? shown : kinds;
  };
  return {
    patients: heads.map((head, at) => patientNameIn([head], kindsOn(at + 1))),
    numbers: Object.fromEntries(Object.entries(STAY_NUMBERS).map(([name, at]) => [name, heads[0]?.match(at)?.[1]])),
    closingSums: closingSums(pages, enclosure),
    payer: findPayer(heads[0]?.match(NAMES_THE_PAYER)?.join('\n') ?? ''),
    isLegible: (heads.join('\n').match(COMMON_WORDS)?.length ?? 0) >= MIN_COMMON_WORDS,
  };
}
