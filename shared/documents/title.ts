import { findDays } from '../text/parse-day';
import { phrases } from '../text/phrases';
import { findLines } from '../text/spans';
import type { DocumentKind } from '../vocabulary/document-kinds';
import { type Fact, factOf } from './facts/fact';
import { isAnyOf, OF_IDENTITY } from './facts/paper-kinds';

/** What any paper may be called. */
export const PAPER_WORDS = phrases(
  'reports?|records?|certificates?|letters?|proof|receipts?|notes?|logs?|charts?|sheets?|summary|papers?|documents?',
  'endorsement|agreement|memorandum|mou|schedule|wordings?|statements?|declaration|affidavit|acknowledge?ment|register',
  'invoices?|bills?|stickers?|forms?|licen[cs]e|prescriptions?|cards?|films?|addendum|voucher|opinion|slip|cop(?:y|ies)',
  'ticket|estimate|request|authori[sz]ation|(?:payment|settlement) advice|approval|consultation|kyc|ckyc|e-?mail',
);
export const TESTS = phrases(
  'mri|n?c?ct|mrcp|usg|ultraso*|x-?ray|histopatholog*|echo*|angiogra*|ecg|radio*|laboratory|ha?ematology|biochemistry',
  'microbiology|culture|[a-z]+(?:graphy|scopy|metry)',
);
const OF_A_LETTERHEAD = phrases(
  'hospitals?|ltd|limited|cent(?:re|er)|institute|clinic|nursing home|government|board|diagnostics|sciences|insurance',
);
const HEAD_LINES = 8;
const MAX_TITLE_WORDS = 9;
/** A longer document is one paper, whatever its pages are headed. */
const MAX_MERGED_PAGES = 20;

function titleIn(line: string, at: number): string | undefined {
  const bare = line
    .slice(0, findDays(line)[0]?.start)
    .replace(/\([^)]*\)?|^department of|\b(?:no\.|dated?\b|page \d).*|\S*\d{3}\S*/gi, '');
  const parts = bare
    .split(/ [-–—|/] | {2}|,/)
    .map((part) => part.trim())
    .filter((part) => part && part.split(' ').length <= MAX_TITLE_WORDS && !/[:@]|\.( |$)/.test(part));
  const named = (words: RegExp) => parts.find((part) => words.test(part.toLowerCase()));
  if (line.toLowerCase().includes('whomsoever')) return 'Certificate';
  if (line.includes(' | ') || (bare !== bare.toUpperCase() && (bare.endsWith('.') || bare.includes(':'))))
    return undefined;
  const test = parts.findLast((part) => TESTS.test(part.toLowerCase()));
  const other = parts.find(
    (part) => part === part.toUpperCase() && part.includes(' ') && at > 0 && /^[A-Z]{2}\D*$/.test(line),
  );
  const title = named(PAPER_WORDS) ?? test ?? other;
  return title && (named(PAPER_WORDS) || !OF_A_LETTERHEAD.test(title.toLowerCase())) ? title : undefined;
}

/** What a page calls itself, and the line that says so. All above that line is letterhead. */
export function headingOf(page: string): { title: string; line: string; end: number } | undefined {
  const head = findLines(page).slice(0, HEAD_LINES);
  if (['from:', 'subject:'].every((label) => head.some(({ text }) => text.toLowerCase().startsWith(label))))
    return { title: 'E-mail', line: '', end: 0 };
  const body = head.findIndex(({ text }) => text.split(' ').length > 2 * MAX_TITLE_WORDS && text.includes('. '));
  return head.slice(0, body < 0 ? undefined : body).flatMap(({ text, end }, at) => {
    const title = titleIn(text, at);
    return title ? { title, line: text, end } : [];
  })[0];
}

/** The heading of each paper in a file. A letter names a paper by it, as its kind may be loose or misjudged. */
export function titleOf(pages: string[], kinds: DocumentKind[]): Fact[] {
  if (isAnyOf(kinds, OF_IDENTITY)) return [];
  return pages.slice(0, pages.length > MAX_MERGED_PAGES ? 1 : undefined).flatMap((page, at) => {
    const quote = headingOf(page)?.title;
    return quote ? factOf('title', true, { quote, page: at + 1 }) : [];
  });
}
