import type { Day } from '../../text/dates';
import { stemsOf } from '../../text/likeness';
import { percentIn } from '../../text/numbers';
import type { Paise } from '../../text/rupees';
import type { ClaimType } from '../../vocabulary/claim-terms';
import type { Reason } from '../../vocabulary/reasons';
import { type Head, headOf } from './heads';
import type { PolicyTerms } from './policy-terms';
import type { Share } from './shares';

/** One line of a settlement on which the payer paid less than was billed. */
export interface Deduction {
  item: string;
  billedPaise: Paise | null;
  deductedPaise: Paise | null;
  reason: Reason | null;
  wording: string | null;
}

export const MAX_DEDUCTIONS = 10_000;

/** A cut by the payer, or a row of the hospital's bill, whose `deductedPaise` is `null`. */
export interface BillLine extends Deduction {
  /** Set when the clerk corrects the head that was read from `item`. */
  head?: Head;
  /** Set when the clerk decides whose the cut is. */
  share?: Share;
  /** What the tariff agreed with the payer allows for this row, where the bill says. */
  agreedPaise?: Paise;
}

export type HeadedLine = BillLine & { head: Head };
export type Cut = HeadedLine & { deductedPaise: Paise };

/** What a clerk has added to an audit. `lines` is `null` while the lines are as they were read. */
export interface Bill {
  lines: BillLine[] | null;
  terms: Partial<PolicyTerms> & { depositPaise?: Paise | null };
}

/** What an audit takes from the payer's decision, besides its lines. */
export interface Settlement {
  claimType: ClaimType | null;
  claimedPaise?: Paise | null;
  approvedPaise?: Paise | null;
  taxWithheldPaise?: Paise | null;
  admittedOn?: Day | null;
  dischargedOn?: Day | null;
  reasons?: Reason[];
  denialText?: string | null;
}

/** A total knee replacement is a line like any other. */
const TOTAL_ROW =
  /^\W*(?:(?:grand|sub|net|gross)\W*)?total\b(?! (?:knee|hip|joint|abdominal|lap|thyroid|parenteral|leu[ck]|protein|bilirubin|cholesterol))|^\W*net (?:amount|payable|paid)\b|(?<!bilirubin|protein|cholesterol|ige|psa|count|calcium)\W(?:sub\W?)?total\W*$|^sub\W?total/i;

export const isTotal = (item: string): boolean => TOTAL_ROW.test(item);

/** These are taken off the claim as a whole, and are no charge of the hospital's. */
export const OFF_THE_CLAIM: Head[] = ['tax', 'co_pay', 'deductible', 'discount'];

/** Settlements often name the cut in the remarks and leave the item as "Others". */
export function withHead(line: BillLine): HeadedLine {
  const [named, inRemarks] = [headOf(line.item), headOf(line.wording ?? '')];
  const isInRemarks = !OFF_THE_CLAIM.includes(named) && OFF_THE_CLAIM.includes(inRemarks);
  return { ...line, head: line.head ?? (isInRemarks ? inRemarks : named) };
}

export const hasCut = ({ deductedPaise }: BillLine): boolean => Boolean(deductedPaise);

/** A bill's note of the discount agreed with the payer, kept as a line with no sums. */
export const discountNoted = (words: string): BillLine[] =>
  headOf(words) === 'discount' && percentIn(words)
    ? [{ item: words, head: 'discount', billedPaise: null, deductedPaise: null, reason: null, wording: null }]
    : [];

export const isCut = (line: HeadedLine): line is Cut => hasCut(line) && line.head !== 'tax';

export const wordsOf = ({ item, wording }: BillLine): string => `${item} ${wording ?? ''}`;

/** Words that cite no term of the policy, and name no item. */
const VAGUE =
  stemsOf(`the and per policy terms conditions norms guidelines deduction disallowed disallowance reason remark given
  not specified stated other amount less claim level total bill lump sum hoc adhoc adjustment charges applied applicable
  further additional internal medical opinion post audit review our team doctor panel advice settlement final entire whole
  overall discretion insurer company decision scrutiny assessment assessor processing observation competent authority
  management approval approved balance difference excess short payment withheld reduced restricted inr
  line item expense misc miscellaneous
  comes amounting taken off has have been was then with for from after sum made`);
export const isVague = (words: string): boolean => stemsOf(words, VAGUE).size === 0;
