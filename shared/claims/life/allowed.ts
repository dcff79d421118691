import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE, sumOf } from '../../text/rupees';
import type { Claim } from '../claim';
import { type Course, type Heard, isAwaitingAnswer, refusedIn } from './course';
import { isDuringStay } from './in-order';
import { paidIn } from './payments';

export const agree = (one: Paise | null, other: Paise | null) =>
  one === null || other === null || Math.abs(one - other) <= ROUNDING_PAISE;

/** Its sum, with the cuts or the patient's share, makes up the bill. So the sum is a total, and no addition. */
function accountsForBill({ approvedPaise, patientSharePaise, deductions }: Claim, billedPaise: Paise | null): boolean {
  const cut = sumOf(deductions, ({ deductedPaise }) => deductedPaise);
  return (
    billedPaise !== null &&
    [cut, patientSharePaise ?? 0].some((rest) => agree((approvedPaise ?? 0) + rest, billedPaise))
  );
}

/** The total that the payer allows after a message that allows something. Its own figure may be only the last part. */
export function totalAllowed(course: Course, { claim, from }: Heard, paidBefore: Paise): Paise | null {
  const { approvedPaise: before, payments, rounds, stage } = course;
  const paid = paidIn(payments);
  const stated = claim.approvedPaise || (paid > paidBefore ? paid - paidBefore : null);
  // The answer to an appeal may repeat the further sum that was asked for, and say that the total stays.
  const isStep = claim.raisedByPaise && stage !== 'payment' && (stated !== before || isDuringStay(stage));
  const isRetold = !isAwaitingAnswer(course) && agree(claim.raisedByPaise, rounds.at(-1)?.recoveredPaise ?? -Infinity);
  if (before && isStep && isRetold && !isDuringStay(stage)) return before;
  if (before && isStep && ((stated ?? 0) <= before || stated === claim.raisedByPaise))
    return before + (claim.raisedByPaise ?? 0);
  if (stated === null) {
    // A list may say "Approved" and no more. A letter that approves gives a sum, so this one was not read whole.
    const isWhole =
      from !== 'letter' && claim.status === 'approved' && !isDuringStay(stage) && (!before || claim.answersAppeal);
    return isWhole ? course.claimedPaise : before || null;
  }
  if (!before || stated >= before) return Math.max(stated, paid);
  if (stage === 'payment') {
    const isThisPayment = agree(stated, paid - paidBefore);
    const isPart = claim.isInstalment || paidBefore > 0 || agree(stated, rounds.at(-1)?.recoveredPaise ?? -Infinity);
    // The last instalment may close the claim with a cut.
    const endsShort = !claim.isInstalment && claim.status === 'partly_paid' && paidBefore > 0 && !course.refusal;
    return isPart && isThisPayment && !endsShort ? Math.max(before, paid) : Math.max(stated, paid);
  }
  const isMore =
    isAwaitingAnswer(course) && stated <= (refusedIn(course) ?? 0) && !accountsForBill(claim, course.claimedPaise);
  return isMore ? before + stated : Math.max(stated, paid);
}

/** The claim as it stood before a person recorded its last win, while the payer has not yet put a sum to that. */
export function beforeRecordedWin(course: Course): Course | null {
  const { rounds, refusal } = course;
  const last = rounds.at(-1);
  if (last?.decidedBy !== 'person' || last.result === 'rejected' || !refusal?.appeal || isAwaitingAnswer(course))
    return null;
  const appealed = { ...refusal, state: 'appealed', contestedPaise: last.contestedPaise } as const;
  return { ...course, rounds: rounds.slice(0, -1), approvedPaise: refusal.floorPaise, refusal: appealed };
}
