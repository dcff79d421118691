import { totalCut } from '../../claims/deductions/cuts-in-words';
import { findRupees } from '../../text/parse-rupees';
import { hasDigit } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE } from '../../text/rupees';
import type { MessageStage, Status } from '../../vocabulary/claim-terms';
import { ENDING } from '../../vocabulary/decision-phrases';
import { findReasons } from '../../vocabulary/find-reasons';
import { type Entry, RANKS } from '../entries/entry';
import { isBlank } from '../entries/values';
import { type Found, factsIn, isProse, under, unsure } from './finding';
import { statedSums } from './stated-sums';
import { isPaid } from './status';
import type { Sums } from './sums';

const IN_FULL =
  /\bin full\b(?! and)|\b(?:entire|full|whole) (?:claimed )?(?:amount|sum|bill|rs|inr|₹)|without (?:any )?deduction/i;

/** With no total stated: what was authorised before with the step on top of it, or else the whole claim. */
function impliedApproval(entries: Entry[], claimed: Found<Paise>, deciding?: Entry): Found<Paise> {
  const [[before], [step]] = [statedSums(entries, 'provisional'), statedSums(entries, 'increase')];
  if (step) return before ? { value: before.value + step.value, entry: step.entry, sure: false } : null;
  // The sentence that approves may give its sum in words that no cue knows.
  const [other, another] = findRupees(deciding?.text ?? '').filter(({ paise }) => paise !== claimed?.value);
  const told = deciding && other && !another ? { value: other.paise, entry: deciding, sure: false } : null;
  return before ?? (entries.some(({ text }) => IN_FULL.test(text)) ? unsure(claimed) : told);
}

/** The approved sum that still stands. An undecided claim shows 0, and a denied one what was approved before. */
function standingApproval(
  entries: Entry[],
  stated: Found<Status>,
  stage: MessageStage | undefined,
  sums: Sums,
): Found<Paise> {
  const [found, status] = [sums.approvedPaise, stated?.value];
  // A refused enhancement leaves the earlier approval as it was.
  const isKept = stage === 'enhancement' && !factsIn(entries.filter(isProse)).some(({ text }) => ENDING.test(text));
  if (stated?.value === 'denied' && isKept) return found?.value ? unsure(found) : null;
  if (stated?.value === 'denied' && found?.value !== 0) return { ...stated, value: 0 };
  if (!found)
    return isPaid(status)
      ? impliedApproval(entries, sums.claimedPaise, status === 'approved' ? stated?.entry : undefined)
      : null;
  if (status === 'pending' || status === 'query')
    return found.value > 0 && found.entry.rank < RANKS.total ? found : null;
  return status === 'closed' && found.value > 0 ? null : found;
}

function showsCut(entries: Entry[]): boolean {
  const remarks = factsIn(under(entries, 'reason').filter(({ label }) => /deduct|disallow|short/.test(label)));
  return (
    Boolean(statedSums(entries, 'deducted')[0]?.value) ||
    entries.some(({ deduction }) => deduction?.reason) ||
    remarks.some(({ text }) => findReasons(text).length > 0)
  );
}

/** The status and the approved sum, held against each other. Only a final decision can be a part payment. */
export function findOutcome(
  entries: Entry[],
  told: Found<Status>,
  stage: MessageStage | undefined,
  sums: Sums,
): { status: Found<Status>; approvedPaise: Found<Paise> } {
  // A refusal that is only inferred is of some items, if their cuts are just what the approved sum falls short by.
  const cut = totalCut(entries.flatMap(({ deduction }) => deduction ?? []));
  const { claimedPaise: billed, approvedPaise: allowed } = sums;
  const isOfItems =
    told?.value === 'denied' && !told.sure && allowed?.value && billed?.value === allowed.value + cut && cut > 0;
  const stated: Found<Status> = isOfItems ? { ...told, value: 'partly_paid' } : told;
  const approvedPaise = standingApproval(entries, stated, stage, sums);
  const status =
    stated ?? (approvedPaise?.value ? { ...approvedPaise, value: 'approved' as const, sure: false } : null);
  if (!status || !isPaid(status.value)) return { status, approvedPaise };
  const as = (value: Status, sure: boolean) => ({ status: { ...status, value, sure }, approvedPaise });
  const { claimedPaise } = sums;
  const isOfEstimate = !stage && /estimat/.test(claimedPaise?.entry.label ?? '');
  if (isOfEstimate || stage === 'preauth' || stage === 'enhancement' || approvedPaise?.entry.field === 'provisional')
    return as('approved', status.sure);
  if (status.value === 'partly_paid') return { status, approvedPaise };
  if (claimedPaise && approvedPaise) {
    const isCut = claimedPaise.value - approvedPaise.value >= ROUNDING_PAISE;
    return as(isCut ? 'partly_paid' : 'approved', status.sure && claimedPaise.sure && approvedPaise.sure);
  }
  if (showsCut(entries)) return as('partly_paid', status.sure);
  // Part payments are called "Settled" too, and only the two sums tell them apart.
  const isIllegible = (!approvedPaise ? under(entries, 'approved') : under(entries, 'claimed')).some(
    ({ text }) => hasDigit(text) && !isBlank(text),
  );
  return isIllegible ? { status: null, approvedPaise } : as('approved', false);
}
