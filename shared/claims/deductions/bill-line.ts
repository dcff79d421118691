import type { Deduction } from '../claim';
import type { Head } from './heads';

/** A line of a bill or a settlement. `deductedPaise` is `null` when the payer gave only a total. */
export interface BillLine extends Deduction {
  /** Set when the clerk corrects the head that was read from `item`. */
  head?: Head;
}

const TOTAL_ROW = /^\W*(?:(?:grand|sub|net|gross)\W*)?total\b|^\W*net (?:amount|payable|paid)\b/i;

/** The lines worth auditing: a total row would count every rupee twice. */
export const linesOf = (deductions: Deduction[]): BillLine[] =>
  deductions.filter(({ item, billedPaise, deductedPaise }) => !TOTAL_ROW.test(item) && (deductedPaise ?? billedPaise));
