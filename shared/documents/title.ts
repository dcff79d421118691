import { phrases } from '../text/phrases';
import { findLines } from '../text/spans';
import type { DocumentKind } from '../vocabulary/document-kinds';
import { type Fact, factOf } from './facts/fact';

/** What any paper may be called. */
export const PAPER_WORDS = phrases(
  'reports?|records?|certificates?|letters?|proof|receipts?|notes?|logs?|charts?|sheets?|summary|papers?|documents?',
  'endorsement|agreement|memorandum|mou|schedule|wordings?|statements?|declaration|affidavit|acknowledge?ment|register',
  'invoices?|bills?|stickers?|forms?|licen[cs]e|prescriptions?|cards?|films?|addendum|voucher|opinion|slip|cop(?:y|ies)',
);
/** "Lab report" does not tell a payer who asked for the histopathology that it has come. */
export const LOOSE_KINDS: DocumentKind[] = ['lab_report', 'imaging_report', 'id_proof', 'policy_copy', 'tariff_card'];
const HEAD_LINES = 8;
const MAX_TITLE_WORDS = 8;
const SCANS = phrases('mri|ct|mrcp|usg|ultrasound|x-?ray|histopatholog*|echo*|angiogra*|ecg');

export const namesAPaper = (words: string): boolean =>
  [PAPER_WORDS, SCANS].some((each) => each.test(words.toLowerCase()));

export const partsOfHeading = (line: string): string[] => line.replace(/\(.*?\)/g, '').split(/ [-–—|/] | {2}|, | No\./);

/** The heading of a paper that its kind does not name well enough, or that has no kind. */
export function titleOf([page = '']: string[], kinds: DocumentKind[]): Fact[] {
  if (kinds.length > 1 || !kinds.every((kind) => LOOSE_KINDS.includes(kind) && kind !== 'id_proof')) return [];
  const head = findLines(page)
    .slice(0, HEAD_LINES)
    .map(({ text }) => text.trim());
  const isMail = ['from:', 'subject:'].every((label) => head.some((line) => line.toLowerCase().startsWith(label)));
  const title = head
    .filter((line) => !line.includes(':') && !line.endsWith('.'))
    .flatMap((line) => partsOfHeading(line))
    .map((part) => part.trim())
    .filter((part) => part.split(' ').length <= MAX_TITLE_WORDS)
    .find(namesAPaper);
  const quote = isMail ? 'E-mail' : title;
  return quote ? factOf('title', true, { quote, page: 1 }) : [];
}
