import { findRupees } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import type { Reason } from '../../vocabulary/reasons';
import { SKIP } from './meanings';
import type { RowReader } from './row-reader';
import { namesAppeal, resultInCell } from './standing';

const IN_FULL = /^(?:in )?full(?:y| am(?:oun)?t)?(?: paid)?$|^100 ?%$/i;
const CLAUSE_END = /(?<!\brs)[.;,]\s/i;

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
  const reason = row.optional('reason', row.text('reason')) ?? row.table.glossary('reason', row.text('remarks'));
  return reason === SKIP ? null : (reason as Reason | null);
}

/** What was received, before tax. */
export function grossOf(row: RowReader): Paise | null {
  const received = row.amountIfAny('receivedAmount');
  return received ? received + (row.amountIfAny('taxWithheld') ?? 0) : null;
}

/** The clauses of a row's remarks, from the first that speaks of an appeal. */
export function appealInRemarks(row: RowReader): string[] {
  const clauses = row.text('remarks') ? row.text('remarks').split(CLAUSE_END) : [];
  const from = clauses.findIndex((clause) => namesAppeal(clause));
  return from < 0 ? [] : clauses.slice(from);
}

/** Its column, or the one sum of a remark such as "Rs 15,154 allowed after appeal". */
function statedRecovery(row: RowReader): Paise | null {
  const isGain = (clause: string) => ['paid', 'overturned', 'partial'].includes(`${resultInCell(clause)}`);
  const [sum, another] = appealInRemarks(row)
    .filter(isGain)
    .flatMap((clause) => findRupees(clause));
  return row.amountIfAny('recoveredAmount') ?? (sum && !another ? sum.paise : null);
}

/**
 * What the payer now allows, and how much of that the appeal brought. A desk may leave the sum approved as it was before
 * the appeal, and may write the new total where the gain should be.
 */
function sumsOf(row: RowReader): { approved: Paise | null; recovered: Paise | null } {
  const stated = row.amountIfAny('approvedAmount');
  const before = row.amountIfAny('firstApprovedAmount');
  const base = before ?? stated;
  const recovered = IN_FULL.test(row.raw('recoveredAmount')) ? null : statedRecovery(row);
  if (base === null || !recovered) return { approved: stated ?? before, recovered };
  const isBefore = before !== null || base < recovered || grossOf(row) === base + recovered;
  if (!isBefore) return { approved: stated, recovered };
  const isTotal =
    recovered >= base &&
    (grossOf(row) === recovered || base + recovered > (row.amountIfAny('claimedAmount') ?? Infinity));
  return isTotal ? { approved: recovered, recovered: recovered - base } : { approved: base + recovered, recovered };
}

export const approvedOf = (row: RowReader): Paise | null => sumsOf(row).approved;

/** What an appeal that was won brought in. */
export function recoveredOf(row: RowReader): Paise | null {
  if (IN_FULL.test(row.raw('recoveredAmount'))) return row.amountIfAny('disputedAmount') || row.amount('claimedAmount');
  if (row.table.ofAppeals) return row.amount('recoveredAmount');
  const stated = sumsOf(row).recovered;
  if (stated !== null) return stated;
  const [total, first] = [approvedOf(row) || grossOf(row), row.amountIfAny('firstApprovedAmount')];
  if (total && first !== null) return total - first || null;
  // All that is paid on a claim that was denied outright is recovered. After a cut, the row does not say how much is.
  const ground = groundOf(row);
  const saysDenied = [row.text('status'), row.text('remarks')].some(
    (text) => row.table.glossary('status', text.split(/[-,.(]/)[0] ?? '') === 'denied',
  );
  const isWholeGround = ground && ground !== 'other' && ground !== 'missing_documents' && !CUTS.includes(ground);
  return saysDenied || isWholeGround ? total : null;
}

/** What an appeal could have brought in. */
export function atStakeIn(row: RowReader): Paise | null {
  const claimed = row.amountIfAny('claimedAmount');
  if (row.table.ofAppeals) return row.amountIfAny('disputedAmount') || claimed;
  const total = approvedOf(row) || grossOf(row);
  return claimed && total ? claimed - total + (recoveredOf(row) ?? 0) : row.amountIfAny('disputedAmount') || null;
}
