import { findDays } from '../../text/parse-day';
import { wholeWords } from '../../text/phrases';
import { before, findAll, findLines } from '../../text/spans';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { FactTopic } from './fact';
import { isAnyOf, isOnly, LAB_REPORTS } from './paper-kinds';
import type { Scope } from './topics/topic';
import { TOPICS } from './topics/topics';

/**
 * What a page can tell. A `wording` is printed for every holder and has only terms. A `schedule` has one holder's
 * dates and limits. A `report` is a laboratory's, with its printed notes. A `bill` prices
 * tests and gives no results. Any other page is a `record`.
 */
export type PageSort = 'wording' | 'schedule' | 'report' | 'bill' | 'record';

const BILL_KINDS: DocumentKind[] = ['final_bill', 'itemised_bill', 'tariff_card'];

const OF_A_CONTRACT = wholeWords([
  /shall|means|subject to|provided that|hereunder|we will|the company|exclusions?/,
  /insured person|policy ?holder|policy period|policy schedule|under this policy/,
]);
const MIN_CONTRACT_WORDS = 4;
const WORDING_TITLE = /^[^\n.:]{0,40}\bpolicy (?:wordings?|terms and conditions)\s*$/im;
const OF_A_SCHEDULE = [/period of insurance|policy period/i, /sum insured/i, /premium/i];
const OF_A_LAB = wholeWords([/laborator(?:y|ies)|patholog\w+|specimen|collected|drawn|reference|bio\.? ref/]);
const OF_A_REPORT = wholeWords([OF_A_LAB, /sample|method|results?|range|units?|report/]);
const MIN_REPORT_WORDS = 3;
const OF_A_BILL = wholeWords([/amount|charges/]);
const PRICE_COLUMNS = /\b(?:qty|quantity|rate)\b[^\n.]{1,80}\bamount\b/i;
const OF_A_WARD = wholeWords([
  /progress notes?|nursing notes?|case sheet|vitals|was admitted|was discharged/,
  /discharge summary|course in (?:the )?hospital|hospital course|complaints|on examination|certify|treatment given/,
]);

const DATE_LABEL = /\b(?:period|inception|since|valid|from|date|admi\w+|discharged?|collected|do[abd])\b[^.]{0,40}$/i;
const OF_A_PERSON = /\b(?:patient(?:'s)?(?: name)?|uhid|age ?\/ ?(?:sex|gender)) *: *[a-z\d]|\bis to certify\b/i;

const distinct = (words: RegExp, page: string) =>
  new Set(findAll(words, page).map(({ text }) => text.toLowerCase())).size;

/** Whether a page names a person or has a labelled date. A policy wording has neither. */
const hasParticulars = (page: string) =>
  OF_A_PERSON.test(page) ||
  findDays(page).some(
    (day) => /\d{4}|[/a-z]/i.test(page.slice(day.start, day.end)) && DATE_LABEL.test(before(page, day)),
  );

const opensWording = (page: string) => WORDING_TITLE.test(page) || distinct(OF_A_CONTRACT, page) >= MIN_CONTRACT_WORDS;

/** Shorter lines, such as a page number, are shared by chance. */
const MIN_RUNNING_LINE = 20;
const linesOf = (page = '') =>
  new Set(findLines(page).flatMap(({ text }) => (text.length < MIN_RUNNING_LINE ? [] : text.replace(/[\s\d]/g, ''))));

/** Whether a page has a wording's running head or foot, which the paper before the wording lacks. */
function isBoundWith(page: string, wording: Set<string>, earlier: Set<string>): boolean {
  return [...linesOf(page)].some((line) => wording.has(line) && !earlier.has(line));
}

/** A wording runs from its cover to the next page with particulars, and so takes in its contents and annexures. */
function findWording(pages: string[]): boolean[] {
  const isWording: boolean[] = [];
  let filled = -1;
  for (const [at, page] of pages.entries()) {
    if (hasParticulars(page)) filled = at;
    const runsOn = isWording[at - 1] === true;
    isWording[at] = filled < at && (runsOn || opensWording(page));
    if (!isWording[at] || runsOn) continue;
    const [own, earlier] = [linesOf(page), linesOf(pages[filled])];
    const cover = pages.slice(filled + 1, at).findIndex((each) => filled < 0 || isBoundWith(each, own, earlier));
    if (cover >= 0) isWording.fill(true, filled + 1 + cover, at);
  }
  return isWording;
}

/** The sort of each page. `kinds` are those of the whole file, and may be several or unknown. */
export function sortPages(pages: string[], kinds: DocumentKind[]): PageSort[] {
  const mayBe = (some: DocumentKind[]) => kinds.length === 0 || isAnyOf(kinds, some);
  const isWording = mayBe(['policy_copy']) ? findWording(pages) : [];
  const sortOf = (page: string, previous?: PageSort): PageSort => {
    if (isOnly(kinds, ['policy_copy'])) return 'schedule';
    if (mayBe(['policy_copy']) && OF_A_SCHEDULE.every((words) => words.test(page))) return 'schedule';
    if (isOnly(kinds, BILL_KINDS) || (mayBe(BILL_KINDS) && PRICE_COLUMNS.test(page))) return 'bill';
    if (!mayBe(LAB_REPORTS) || OF_A_WARD.test(page)) return 'record';
    if (isOnly(kinds, LAB_REPORTS)) return 'report';
    // A report's last page may hold nothing but notes.
    const runsOn = previous === 'report' && !hasParticulars(page);
    const isReport = OF_A_LAB.test(page) && (runsOn || distinct(OF_A_REPORT, page) >= MIN_REPORT_WORDS);
    return isReport && !OF_A_BILL.test(page) ? 'report' : 'record';
  };
  const sorts: PageSort[] = [];
  for (const [at, page] of pages.entries()) sorts.push(isWording[at] ? 'wording' : sortOf(page, sorts.at(-1)));
  return sorts;
}

/** A symptom or a treatment in a laboratory's report is general information, so a report tells nothing of the `patient`. */
const TOLD_ON: Record<Scope, PageSort[]> = {
  anything: ['record', 'bill', 'report', 'schedule', 'wording'],
  terms: ['record', 'bill', 'report', 'schedule', 'wording'],
  figures: ['record', 'bill', 'report', 'schedule'],
  person: ['record', 'bill', 'report', 'schedule'],
  limits: ['record', 'bill', 'schedule'],
  cover: ['record', 'bill', 'schedule'],
  specimen: ['record', 'bill', 'report'],
  result: ['record', 'report'],
  patient: ['record', 'bill'],
};

/** Whether a page of this sort can say anything on a topic. */
export const canTell = (sort: PageSort, topic: FactTopic): boolean => TOLD_ON[TOPICS[topic].scope].includes(sort);

const CLAUSE_NUMBER = /^\d{1,2}(?:\.\d{1,2}){1,3}\.? /;
const CONDITION = wholeWords([
  /shall|will|would|unless|if|in case|subject to|provided|means|expiry of|after|once|completion of|only on/,
]);
const YEAR = /\b(?:19|20)\d\d\b|\d\/\d\d?\/\d\d/;

/** "After 36 months of continuous cover" sets a condition and has no date, so it is a term and not this patient's cover. */
export const isOnlyATerm = ({ topic, quote }: { topic: FactTopic; quote: string }): boolean =>
  ['cover', 'person'].includes(TOPICS[topic].scope) &&
  (CLAUSE_NUMBER.test(quote) || CONDITION.test(quote)) &&
  !YEAR.test(quote);
