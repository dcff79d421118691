import { findDays } from '../../text/parse-day';
import { wholeWords } from '../../text/phrases';
import { before, findAll } from '../../text/spans';
import type { DocumentKind } from '../../vocabulary/document-kinds';

/**
 * What a page can tell. A `wording` is printed for every holder and has only terms. A `schedule` has one holder's
 * dates and limits. A `report` is a laboratory's, with its printed notes. Any other page is a `record`.
 */
export type PageSort = 'wording' | 'schedule' | 'report' | 'record';

const LAB_KINDS: DocumentKind[] = ['lab_report', 'ns1_report', 'platelet_report'];

const OF_A_CONTRACT = wholeWords([
  /shall|means|subject to|provided that|hereunder|we will|the company|exclusions?/,
  /insured person|policy ?holder|policy period|policy schedule|under this policy/,
]);
const MIN_CONTRACT_WORDS = 4;
const WORDING_TITLE = /^[^\n.:]{0,40}\bpolicy (?:wordings?|terms and conditions)\s*$/im;
const OF_A_SCHEDULE = [/period of insurance|policy period/i, /sum insured/i, /premium/i];
const OF_A_LAB = wholeWords([
  /laborator(?:y|ies)|patholog\w+|specimen|sample|collected|reference|bio\.? ref|method|results?/,
]);
const MIN_LAB_WORDS = 2;
const OF_A_BILL = wholeWords([/amount|charges/]);
const OF_A_WARD = wholeWords([
  /discharge summary|course in (?:the )?hospital|hospital course|complaints|on examination|certify|treatment given/,
]);

const DATE_LABEL = /\b(?:period|inception|since|valid|from|date|admi\w+|discharged?|collected|do[abd])\b[^.]{0,40}$/i;
const OF_A_PERSON = /\b(?:patient(?:'s)?(?: name)?|uhid|age ?\/ ?(?:sex|gender)) *: *[a-z\d]|\bis to certify\b/i;

const distinct = (words: RegExp, page: string) =>
  new Set(findAll(words, page).map(({ text }) => text.toLowerCase())).size;

/** Something is filled in: a person, or a date that has a label. Words printed for everyone have neither. */
const hasParticulars = (page: string) =>
  OF_A_PERSON.test(page) ||
  findDays(page).some(
    (day) => /\d{4}|[/a-z]/i.test(page.slice(day.start, day.end)) && DATE_LABEL.test(before(page, day)),
  );

/** A wording runs from its first page of contract to the next page with particulars, and so takes in its annexures. */
function findWording(pages: string[]): boolean[] {
  const isFilled = pages.map(hasParticulars);
  const opens = pages.map(
    (page, at) => !isFilled[at] && (WORDING_TITLE.test(page) || distinct(OF_A_CONTRACT, page) >= MIN_CONTRACT_WORDS),
  );
  // A cover and a list of contents come before it.
  let isOpen = opens.includes(true) && !isFilled.slice(0, opens.indexOf(true)).includes(true);
  return pages.map((_, at) => {
    isOpen = !isFilled[at] && (isOpen || opens[at] === true);
    return isOpen;
  });
}

/** The sort of each page. `kinds` are those of the whole file, and may be several or unknown. */
export function sortPages(pages: string[], kinds: DocumentKind[]): PageSort[] {
  const mayBe = (some: DocumentKind[]) => kinds.length === 0 || kinds.some((kind) => some.includes(kind));
  const isOnly = (some: DocumentKind[]) => kinds.length > 0 && kinds.every((kind) => some.includes(kind));
  const isWording = mayBe(['policy_copy']) ? findWording(pages) : [];
  const sortOf = (page: string, previous?: PageSort): PageSort => {
    if (isOnly(['policy_copy'])) return 'schedule';
    if (mayBe(['policy_copy']) && OF_A_SCHEDULE.every((words) => words.test(page))) return 'schedule';
    if (!mayBe(LAB_KINDS) || OF_A_WARD.test(page)) return 'record';
    if (isOnly(LAB_KINDS)) return 'report';
    // A report's last page may hold nothing but notes.
    const needed = previous === 'report' && !hasParticulars(page) ? 1 : MIN_LAB_WORDS;
    return distinct(OF_A_LAB, page) >= needed && !OF_A_BILL.test(page) ? 'report' : 'record';
  };
  const sorts: PageSort[] = [];
  for (const [at, page] of pages.entries()) sorts.push(isWording[at] ? 'wording' : sortOf(page, sorts.at(-1)));
  return sorts;
}
