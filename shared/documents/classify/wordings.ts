import type { Paper } from './papers';
import { retells, type Sort } from './sorts';

/** The regulator has every page of a wording carry the product's number, such as `UIN: ABCHLIP21001V012021`. */
export const PRODUCT_NUMBER = /\buin\b|\b[a-z]{7}\d{5}v\d{6}\b/;
/** A letter or a form has at most this many pages of standard terms behind it. */
const MAX_SMALL_PRINT = 3;
const FROM_OR_TO_PAYER: (Sort | null)[] = ['denial_letter', 'other', 'claim_form', 'preauth_form', 'intimation_proof'];

/** Whether a text is, taken by itself, a page of a policy wording. */
export function isWording({ text, form, title }: Pick<Paper, 'text' | 'form' | 'title'>): boolean {
  if (!form.impersonal || (title && title !== 'policy_copy' && retells(title) && !form.terms)) return false;
  return PRODUCT_NUMBER.test(text) || (form.terms && form.ofInsurance && title !== 'other');
}

/** Whether a page beside a wording's is one of its own: an annexure, a table or a list of contents. */
function belongs({ form: { impersonal, greets }, sort, title }: Paper, isTied: boolean): boolean {
  if (!isTied) return impersonal && !sort;
  return impersonal || !(greets || (title && title === sort));
}

/** Terms on the back of another paper are that paper's, and no policy. */
function isSmallPrint(run: Paper[], before?: Paper): boolean {
  const [first] = run;
  if (!first || !before?.sort || before.sort === 'policy_copy' || run.length > MAX_SMALL_PRINT) return false;
  if (run.some(({ title }) => title === 'policy_copy')) return false;
  return first.sheet.follows || (FROM_OR_TO_PAYER.includes(before.sort) && !PRODUCT_NUMBER.test(first.text));
}

/** A wording is one booklet: the pages that are bound with its terms are the policy's, whatever they mention. */
export function bindWordings(papers: Paper[]): Paper[] {
  const bound = papers.map(isWording);
  for (const [at, paper] of papers.entries()) {
    const isTied = paper.sheet.follows && paper.sheet !== papers[at - 1]?.sheet;
    if (bound[at - 1]) bound[at] ||= belongs(paper, isTied);
  }
  for (const [at, paper] of [...papers.entries()].reverse()) {
    if (bound[at + 1] && papers[at + 1]?.sheet.follows) bound[at] ||= !paper.sort && paper.form.impersonal;
  }

  const sorts = papers.map(({ sort }) => sort);
  for (let start = bound.indexOf(true); start >= 0; ) {
    const end = bound.includes(false, start) ? bound.indexOf(false, start) : bound.length;
    sorts.fill(isSmallPrint(papers.slice(start, end), papers[start - 1]) ? 'other' : 'policy_copy', start, end);
    start = bound.indexOf(true, end);
  }
  return papers.map((paper, at) => ({ ...paper, sort: sorts[at] ?? null }));
}
