import type { Paise } from '../../text/rupees';
import type { Reason } from '../../vocabulary/reasons';
import type { Head } from './heads';
import type { PolicyTerms } from './policy-terms';

/** A line of a bill or a settlement. `deductedPaise` is `null` when the payer gave only a total. */
export interface BillLine extends Deduction {
  /** Set when the clerk corrects the head that was read from `item`. */
  head?: Head;
}

/** What a clerk has corrected in an audit. `lines` is `null` while the lines are as they were read. */
export interface Bill {
  lines: BillLine[] | null;
  terms: Partial<PolicyTerms>;
}

/** A total knee replacement is a line like any other. */
const TOTAL_ROW =
  /^\W*(?:(?:grand|sub|net|gross)\W*)?total\b(?! (?:knee|hip|joint|abdominal|lap|thyroid|parenteral|leu[ck]|protein|bilirubin|cholesterol))|^\W*net (?:amount|payable|paid)\b/i;

export const isTotal = (item: string): boolean => TOTAL_ROW.test(item);

/** The lines worth auditing: a total row would count every rupee twice. */
export const linesOf = (deductions: Deduction[]): BillLine[] =>
  deductions.filter(({ item, billedPaise, deductedPaise }) => !isTotal(item) && (deductedPaise ?? billedPaise));

/** One line of a settlement on which the payer paid less than was billed. */
export interface Deduction {
  item: string;
  billedPaise: Paise | null;
  deductedPaise: Paise | null;
  reason: Reason | null;
  wording: string | null;
}

export const MAX_DEDUCTIONS = 1_000;
