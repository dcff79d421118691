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

/** The one sum of a remark such as "Rs 15,154 allowed after appeal". */
function recoveredInRemarks(row: RowReader): Paise | null {
  const sums = row
    .text('remarks')
    .split(CLAUSE_END)
    .filter((clause) => namesAppeal(clause) && ['paid', 'overturned'].includes(`${resultInCell(clause)}`))
    .flatMap((clause) => findRupees(clause));
  return sums.length === 1 ? (sums[0]?.paise ?? null) : null;
}

const statedRecovery = (row: RowReader) => row.amountIfAny('recoveredAmount') ?? recoveredInRemarks(row);

/** All that the payer now allows. A desk may leave its column as it was before the appeal. */
export function approvedOf(row: RowReader): Paise | null {
  const [approved, first] = [row.amountIfAny('approvedAmount'), row.amountIfAny('firstApprovedAmount')];
  const recovered = IN_FULL.test(row.raw('recoveredAmount')) ? null : row.amountIfAny('recoveredAmount');
  if (approved === null) return first === null ? null : first + (recovered ?? 0);
  const isOutOfDate = recovered && (approved < recovered || grossOf(row) === approved + recovered);
  return isOutOfDate ? approved + recovered : approved;
}

/** What an appeal that was won brought in. */
export function recoveredOf(row: RowReader): Paise | null {
  if (IN_FULL.test(row.raw('recoveredAmount'))) return row.amountIfAny('disputedAmount') || row.amount('claimedAmount');
  if (row.table.ofAppeals) return row.amount('recoveredAmount');
  const stated = statedRecovery(row);
  if (stated !== null) return stated;
  const [total, first] = [approvedOf(row) || grossOf(row), row.amountIfAny('firstApprovedAmount')];
  if (total && first !== null) return total - first || null;
  // All that is paid on a claim that was denied outright is recovered. After a cut, the row does not say how much is.
  const ground = groundOf(row);
  return ground && ground !== 'other' && ground !== 'missing_documents' && !CUTS.includes(ground) ? total : null;
}

/** What an appeal could have brought in. */
export function atStakeIn(row: RowReader): Paise | null {
  const claimed = row.amountIfAny('claimedAmount');
  if (row.table.ofAppeals) return row.amountIfAny('disputedAmount') || claimed;
  const total = approvedOf(row) || grossOf(row);
  return claimed && total ? claimed - total + (recoveredOf(row) ?? 0) : row.amountIfAny('disputedAmount') || null;
}
