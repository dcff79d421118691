import { groupBy } from '../../group-by';
import { counted } from '../../text/counted';
import { formatRupees, type Paise, ROUNDING_PAISE, sumOf } from '../../text/rupees';
import type { Claim } from '../claim';

/** A payer's list of the claims that a bank credit pays. */
export interface Advice {
  /** One for each payment. */
  claims: Claim[];
  /** The rows that cannot be posted, with what each adds to the credit or takes from it, where that was read. */
  leftOut: { cause: string; paise: Paise | null }[];
  /** What the advice itself says was credited. */
  creditPaise: Paise | null;
  /** That is only the total of its own rows, and says nothing of the bank. */
  isOwnTotal?: boolean;
  notes: string[];
}

/** A portal's list is an advice when one bank credit pays every claim on it. */
export const adviceOfList = (claims: Claim[]): Advice | null =>
  claims.length > 1 && claims.every(({ utr, receivedPaise }) => utr && utr === claims[0]?.utr && receivedPaise)
    ? { claims, leftOut: [], creditPaise: null, notes: [] }
    : null;

export const totalOfRows = ({ claims, leftOut }: Pick<Advice, 'claims' | 'leftOut'>): Paise =>
  sumOf(claims, ({ receivedPaise }) => receivedPaise) + sumOf(leftOut, ({ paise }) => paise);

/** Each bank credit, with what its rows come to. */
export const creditsOf = (claims: Claim[]) =>
  [
    ...groupBy(
      claims.filter(({ receivedPaise }) => receivedPaise),
      ({ utr }) => utr,
    ),
  ].map(([utr, own]) => ({
    utr,
    paidOn: own[0]?.decidedOn ?? null,
    rows: own.length,
    receivedPaise: sumOf(own, ({ receivedPaise }) => receivedPaise),
    taxPaise: sumOf(own, ({ taxWithheldPaise }) => taxWithheldPaise),
  }));

/** Whether the rows add up to the credit. `ties` is `null` when no credit is known. */
export function tieOf(advice: Advice, bankPaise?: Paise): { ties: boolean | null; says: string } {
  const creditPaise = bankPaise ?? advice.creditPaise;
  const isOwnTotal = bankPaise === undefined && advice.isOwnTotal;
  const total = totalOfRows(advice);
  const rows = `${counted(advice.claims.length + advice.leftOut.length, 'row')}, ${formatRupees(total)} in all`;
  if (creditPaise === null) return { ties: null, says: `${rows}. No credit was read to check that against.` };
  const gap = total - creditPaise;
  if (Math.abs(gap) < ROUNDING_PAISE)
    return isOwnTotal
      ? { ties: null, says: `${rows}, which is the advice's own total. Check it against the bank's credit.` }
      : { ties: true, says: `${rows}, which ties to the credit.` };
  const figure = isOwnTotal ? "the advice's own total" : 'the credit';
  const by = `${formatRupees(Math.abs(gap))} ${gap > 0 ? 'more' : 'less'}`;
  return { ties: false, says: `${rows}, which is ${by} than ${figure} of ${formatRupees(creditPaise)}.` };
}

/** How a row stands against the desk's cases. */
export const POSTINGS = {
  fresh: 'It is posted',
  posted: 'Its payment is already on its case',
  unmatched: 'No case was found for this number',
  unnumbered: 'It has no claim number, so a person must match it to its case',
  clash: "The case with this number is under another patient's name",
  differs: 'Its case has this payment with another sum or UTR',
  beyond: 'It is more than its bill, or its case is already paid in full',
  unpaid: 'It takes back more than any case of this number shows as paid',
  erased: 'Its patient was erased',
};
export type Posting = keyof typeof POSTINGS;
