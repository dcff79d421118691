import { sumsIn } from '../../text/parse-rupees';
import { hasDigit } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE } from '../../text/rupees';
import type { Reason } from '../../vocabulary/reasons';
import { SKIP } from './meanings';
import type { RowReader } from './row-reader';
import { says } from './standing';

const GAINS = 'paid, approved, received, won, undone, accepted, settled, success';
const BEFORE = /\b(?:earlier|before|at first|first time|initial|original|previous|pehle)/i;
const IN_FULL = /^(?:in )?full(?:y| am(?:oun)?t)?(?: paid)?$|^100 ?%$/i;

/** Grounds on which a payer pays the rest of the claim. */
export const CUTS: Reason[] = [
  'room_rent_cap',
  'non_payable_items',
  'sub_limit',
  'tariff',
  'treatment_not_justified',
  'outside_claim_window',
];

/** A register of all claims often has no column of reasons, and gives the ground in its remarks. */
export function groundOf(row: RowReader): Reason | null {
  const reason =
    row.optional('reason', row.text('reason')) ??
    row
      .all('remarks')
      .map((text) => row.table.glossary('reason', text))
      .find(Boolean);
  return reason === SKIP ? null : ((reason ?? null) as Reason | null);
}

/** What reached the bank. A desk may write the sum settled, with the tax still in it. */
export function receivedOf(row: RowReader): Paise | null {
  const [stated, tax] = [row.amountIfAny('receivedAmount'), row.amountIfAny('taxWithheld')];
  const holdsTax = stated && tax && Math.abs(stated / 10 - tax) < ROUNDING_PAISE;
  return holdsTax ? stated - tax : stated;
}

/** What was received, before tax. */
export function grossOf(row: RowReader): Paise | null {
  const received = receivedOf(row);
  return received ? received + (row.amountIfAny('taxWithheld') ?? 0) : null;
}

/** Whether the desk has given up all that a payment left of the sum approved. */
export function isBalanceWrittenOff(row: RowReader): boolean {
  const balance = (approvedOf(row) ?? 0) - (grossOf(row) ?? Infinity);
  if (balance <= ROUNDING_PAISE) return false;
  const isSaid = [row.text('status'), ...row.all('remarks')].some((text) =>
    says(text, 'written -no -ahead -waiting -asked'),
  );
  return (row.amountIfAny('writtenOffAmount') ?? (isSaid ? balance : 0)) >= balance - ROUNDING_PAISE;
}

/** The one sum that some clauses give. */
function sumIn(row: RowReader, clauses: string[]): Paise | null {
  const claimed = row.amountIfAny('claimedAmount') ?? Infinity;
  const [sum, another] = clauses.flatMap(sumsIn).filter((paise) => paise <= claimed);
  return sum && !another ? sum : null;
}

/** Its column, or what a remark such as "Rs 15,154 allowed after appeal" or "earlier passed Rs 9,000" gives. */
export function statedRecovery(row: RowReader): Paise | null {
  const stated = row.amountIfAny('recoveredAmount');
  const worded = [row.text('status'), row.text('result')].filter((text) => hasDigit(text) && says(text, 'appeal, won'));
  if (stated !== null || row.appealTold.length + worded.length === 0) return stated;
  // "Appealed for Rs 9,000" is the sum asked for, and "Rs 900 still refused" the sum lost.
  const allowing = [...row.appealTold, ...worded].filter(
    (clause) => says(clause, GAINS) && !says(clause, 'sent, asked, refused, waiting, no, tds'),
  );
  const earlier = allowing.filter((clause) => BEFORE.test(clause));
  const [before, now] = [sumIn(row, earlier), row.amountIfAny('approvedAmount')];
  const later = allowing.filter((clause) => !earlier.includes(clause));
  return sumIn(row, later) ?? (before && now && now > before ? now - before : null);
}

/**
 * What the payer now allows, and how much of that the appeal brought. A desk may leave the sum approved as it was before
 * the appeal, and may write the new total where the gain should be.
 */
function sumsOf(row: RowReader): { approved: Paise | null; recovered: Paise | null } {
  const [claimed, cut] = [row.amountIfAny('claimedAmount'), row.amountIfAny('disputedAmount')];
  const isByCut = !row.table.ofAppeals && !row.table.places.approvedAmount && !row.table.places.firstApprovedAmount;
  const stated = isByCut && claimed && cut && cut <= claimed ? claimed - cut : row.amountIfAny('approvedAmount');
  const before = row.amountIfAny('firstApprovedAmount');
  const base = before ?? stated;
  const recovered = IN_FULL.test(row.raw('recoveredAmount')) ? null : statedRecovery(row);
  if (base === null || !recovered) return { approved: stated ?? before, recovered };
  const isBefore = before !== null || base < recovered || grossOf(row) === base + recovered;
  if (!isBefore) return { approved: stated, recovered };
  const isTotal = recovered >= base && (grossOf(row) === recovered || base + recovered > (claimed ?? Infinity));
  return isTotal ? { approved: recovered, recovered: recovered - base } : { approved: base + recovered, recovered };
}

export const approvedOf = (row: RowReader): Paise | null => sumsOf(row).approved;

/** The sum approved, or else the sum paid. */
export const allowedOf = (row: RowReader): Paise | null => approvedOf(row) || grossOf(row);

/** What an appeal that was won brought in. */
export function recoveredOf(row: RowReader): Paise | null {
  if (IN_FULL.test(row.raw('recoveredAmount'))) return row.amountIfAny('disputedAmount') || row.amount('claimedAmount');
  if (row.table.ofAppeals) return row.amount('recoveredAmount');
  const stated = sumsOf(row).recovered;
  if (stated !== null) return stated;
  const [total, first] = [allowedOf(row), row.amountIfAny('firstApprovedAmount')];
  if (total && first !== null) return total - first || null;
  // All that is paid on a claim that was denied outright is recovered. After a cut, the row does not say how much is.
  const ground = groundOf(row);
  const saysDenied = [row.text('status'), ...row.all('remarks')].some((text) =>
    row.table.glossary('status', text.split(/[-,.;(]/)[0] ?? '')?.startsWith('denied'),
  );
  const isWholeGround = ground && ground !== 'other' && ground !== 'missing_documents' && !CUTS.includes(ground);
  return saysDenied || isWholeGround ? total : null;
}

/** What an appeal could have brought in. */
export function atStakeIn(row: RowReader): Paise | null {
  const claimed = row.amountIfAny('claimedAmount');
  if (row.table.ofAppeals) return row.amountIfAny('disputedAmount') || claimed;
  const total = allowedOf(row);
  return claimed && total ? claimed - total + (recoveredOf(row) ?? 0) : row.amountIfAny('disputedAmount') || null;
}
