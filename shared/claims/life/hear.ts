import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE, sumOf } from '../../text/rupees';
import type { MessageStage } from '../../vocabulary/claim-terms';
import { type Claim, type ClaimField, PARTICULARS } from '../claim';
import { headOf } from '../deductions/heads';
import { agree, beforeRecordedWin, totalAllowed } from './allowed';
import { type Course, cutAfterApproval, type Heard, isAwaitingAnswer, refusedIn } from './course';
import { isDuringStay, rankOfStage } from './in-order';
import { toldTogether } from './messages';
import { paidIn, takesBack, tellsOfPayment, withPayment, withTakeBack } from './payments';
import { decide, resultOf } from './rounds';

const isAllowed = ({ status }: Claim) => status === 'approved' || status === 'partly_paid';

/** The step that a message belongs to. Where its words leave that open, or cannot be right, the claim's past tells. */
function stageOf(course: Course, message: Heard): MessageStage | null {
  const { stage, status, claimType } = message.claim;
  if (tellsOfPayment(message) && (!status || isAllowed(message.claim))) return 'payment';
  if (course.filedOn || course.stage === 'payment') return 'claim';
  if (course.final && message.claim.answersAppeal && isDuringStay(stage)) return course.stage;
  if (stage === 'preauth' && course.approvedPaise && status !== 'closed') {
    const isRaised = (message.claim.approvedPaise ?? 0) > course.approvedPaise;
    if (isRaised && isDuringStay(course.stage)) return 'enhancement';
  }
  const asked = course.awaited?.what;
  if (stage) return stage;
  if (asked === 'preauth' || asked === 'enhancement' || asked === 'discharge') return asked;
  const { dischargedOn } = course.particulars;
  const isAfterStay =
    dischargedOn && message.claim.decidedOn && isDuringStay(course.stage) && message.day > dischargedOn;
  return claimType === 'reimbursement' || isAfterStay ? 'claim' : course.stage;
}

/** Two readings of one letter may differ on whether it answers an appeal, as those of two releases do. */
const isSameLetter = (one: Claim, other: Claim) =>
  !!one.decidedOn && one.decidedOn === other.decidedOn && !!one.denialText && one.denialText === other.denialText;

/** The message that this one only tells again. A portal goes on showing an old refusal or query for weeks. */
function toldBefore(course: Course, message: Heard): Heard | undefined {
  const { claim, day } = message;
  const isAlike = (other: Claim) =>
    (other.status === claim.status || (isAllowed(other) && isAllowed(claim))) &&
    (claim.status === 'denied' || agree(other.approvedPaise, claim.approvedPaise)) &&
    (!claim.stage || !other.stage || claim.stage === other.stage) &&
    (!claim.answersAppeal || other.answersAppeal || isSameLetter(claim, other));
  if (tellsOfPayment(message) || !claim.status) return undefined;
  const last = course.heard.at(-1);
  if (claim.status === 'query' || claim.status === 'pending') {
    const asksTheSame = !claim.denialText || !last?.claim.denialText || claim.denialText === last.claim.denialText;
    const isThen = !claim.decidedOn || last?.day === day;
    return last && isAlike(last.claim) && asksTheSame && isThen ? last : undefined;
  }
  if (!claim.decidedOn && course.refusal?.state === 'under_review') return undefined;
  return course.heard.findLast((other) => isAlike(other.claim) && (!claim.decidedOn || other.day === day));
}

function noteSumClaimed(course: Course, { claimedPaise, stage, answersAppeal }: Claim): void {
  if (claimedPaise === null) return;
  const restatesBill = stage === 'discharge' && !course.filedOn && !answersAppeal && !isAwaitingAnswer(course);
  // An advice, or the answer to an appeal, may call only a part of the bill "claimed".
  course.claimedPaise =
    course.isBilled && !restatesBill ? Math.max(claimedPaise, course.claimedPaise ?? 0) : claimedPaise;
  course.isBilled ||= course.stage !== null && !isDuringStay(course.stage);
}

/** A later decision that does not name the patient's share leaves it, if what is still refused can hold it. */
function finalOf(course: Course, message: Heard): Heard {
  const earlier = course.final?.claim.patientSharePaise ?? null;
  const stands = earlier !== null && course.final?.claim.status !== 'denied' && earlier <= (refusedIn(course) ?? -1);
  const patientSharePaise = message.claim.patientSharePaise ?? (stands ? earlier : null);
  return { ...message, claim: { ...message.claim, approvedPaise: course.approvedPaise, patientSharePaise } };
}

const SHARED_COSTS = ['co_pay', 'deductible', 'discount'];

/** A co-pay, a deductible and an agreed discount are terms of the cover, and no cut. */
function isOnlyShared({ deductions }: Claim, refusedPaise: Paise | null): boolean {
  const shared = deductions.filter(({ item }) => SHARED_COSTS.includes(headOf(item)));
  const total = sumOf(shared, ({ deductedPaise }) => deductedPaise);
  return refusedPaise !== null && total >= refusedPaise - ROUNDING_PAISE;
}

function refuse(course: Course, message: Heard): void {
  const { claim } = message;
  // A desk's own register says so when it counts a gap as a cut.
  const isAccepted = message.from === 'register' && claim.status === 'approved' && course.refusal?.state !== 'open';
  const isAsAccepted = ({ from, claim }: Heard) =>
    from === 'register' && claim.status === 'approved' && claim.approvedPaise === course.approvedPaise;
  const isPaidUp = course.stage === 'payment' && message.from !== 'register' && course.heard.some(isAsAccepted);
  const isRightful = isAccepted || isPaidUp || (isAllowed(claim) && isOnlyShared(claim, refusedIn(course)));
  const state = isRightful ? 'rightful' : claim.answersAppeal && course.refusal ? 'upheld' : 'open';
  const { refusal: earlier } = course;
  const wasOpen = earlier !== null && earlier.state !== 'rightful';
  const followsOpenCut = wasOpen && (earlier.message.claim.stage !== 'payment' || earlier.followsOpenCut);
  course.refusal = { message, state, followsOpenCut, appeal: null, documents: [], floorPaise: 0, contestedPaise: null };
}

function hearDenial(course: Course, message: Heard): void {
  const { refusal, stage } = course;
  const ending = { eventId: message.id, decidedBy: 'payer', on: message.day } as const;
  const isOfNextStep = isDuringStay(refusal?.message.claim.stage ?? null) && !isDuringStay(stage);
  if (isAwaitingAnswer(course)) decide(course, { ...ending, result: 'rejected', recoveredPaise: 0 });
  else if (refusal && !isOfNextStep && (message.claim.answersAppeal || refusal.state === 'upheld'))
    refusal.state = 'upheld';
  else {
    // A refused enhancement leaves the earlier approval, and nothing takes back what was paid.
    const { approvedPaise } = message.claim;
    const kept = stage === 'enhancement' && approvedPaise !== 0 ? (course.approvedPaise ?? approvedPaise) : null;
    course.approvedPaise = kept ?? paidIn(course.payments);
    if (!isDuringStay(stage)) course.final = message;
    refuse(course, message);
  }
}

/** What the payer allowed before a message, and after it. */
interface Allowance {
  before: Paise | null;
  allowed: Paise | null;
  /** Whether there had been a final decision already. */
  wasFinal: boolean;
  /** What this message added to the bill. Money allowed for that is no win. */
  billRise: Paise;
}

/** Opens, wins, loses or ends the case's refusal, now that the sum allowed has been heard. */
function settleRefusal(course: Course, message: Heard, { before, allowed, wasFinal, billRise }: Allowance): void {
  const { claim } = message;
  const { refusal, stage } = course;
  const refused = refusedIn(course);
  const isFinal = !isDuringStay(stage);
  const isSame = allowed === before || (allowed !== null && before !== null && agree(allowed, before));
  const goesBySums = course.isBilled && refused !== null;
  const showsCut = claim.status === 'partly_paid' || cutAfterApproval(course) >= ROUNDING_PAISE;
  const isShort = isFinal && (goesBySums ? refused >= ROUNDING_PAISE : showsCut);
  const ending = { eventId: message.id, decidedBy: 'payer', on: message.day } as const;
  // The final bill is decided on its own, whatever became of a request for more during the stay.
  const isOvertaken = refusal?.message.claim.stage === 'enhancement' && isFinal && !claim.answersAppeal;
  const isContested = refusal?.appeal && refusal.state !== 'rightful' && !isOvertaken;
  const raised = allowed === null ? null : allowed - Math.max(before ?? 0, refusal?.floorPaise ?? 0);
  const isRebilled = billRise > 0 && !!before && !claim.answersAppeal && stage !== 'payment';
  const gained = raised && isRebilled && raised > 0 ? Math.max(0, raised - billRise) : raised;
  const isWon = isContested && (gained === null ? !before : gained >= ROUNDING_PAISE);
  const keepsCut = isShort && wasFinal && (isSame || (isContested && (gained ?? -1) >= 0));

  if (refusal && isWon) {
    const result = isShort ? (gained ? resultOf(gained, refusal.contestedPaise) : 'partial') : 'overturned';
    decide(course, { ...ending, result, recoveredPaise: gained });
    if (!isShort) course.refusal = null;
    // What a reversed denial still holds back is cut on grounds of its own.
    else if (!before && claim.deductions.length > 0) refusal.message = message;
  } else if (refusal && keepsCut) {
    const isAnswer = claim.answersAppeal || (claim.status === 'partly_paid' && stage === refusal.message.claim.stage);
    if (isAwaitingAnswer(course) && isAnswer && !isRebilled && (stage !== 'payment' || claim.answersAppeal))
      decide(course, { ...ending, result: 'rejected', recoveredPaise: 0 });
    else if (claim.answersAppeal && refusal.state === 'open') refusal.state = 'upheld';
  } else if (isShort) {
    // A further cut at settlement is to be contested too. The appeal against the final decision may still be won.
    const isStillAppealed =
      refusal && isContested && isAwaitingAnswer(course) && stage === 'payment' && !claim.answersAppeal;
    if (isStillAppealed) Object.assign(refusal, { message, state: 'open' });
    else refuse(course, message);
  } else if (isFinal || !isSame) course.refusal = null;
}

function hearApproval(course: Course, message: Heard, billRise: Paise): void {
  const { claim } = message;
  const { stage } = course;
  const paidBefore = paidIn(course.payments);
  if (stage === 'payment') {
    const claimType = course.particulars.claimType;
    course.payments = withPayment(course.payments, { ...message, claim: { ...claim, claimType } }, course.claimedPaise);
  }
  // The payer's own sum replaces a person's word for a win.
  const appealed = !claim.isInstalment && (claim.approvedPaise || claim.raisedByPaise) && beforeRecordedWin(course);
  const granted = (appealed && totalAllowed(appealed, message, paidBefore)) || 0;
  if (appealed && granted > (appealed.approvedPaise ?? 0) && !agree(granted, course.approvedPaise ?? 0))
    Object.assign(course, appealed);
  const before = course.approvedPaise;
  const allowed = totalAllowed(course, message, paidBefore);
  // A letter with no amount cannot win an appeal.
  if (allowed === null && message.from === 'letter' && isAwaitingAnswer(course)) return;
  course.approvedPaise = allowed;
  const wasFinal = course.final !== null;
  if (stage === 'discharge') course.authorisedPaise = allowed;
  // A cut at settlement is the hospital's to contest, and adds nothing to the patient's share.
  if (!isDuringStay(stage) && (!wasFinal || (allowed ?? 0) > (before ?? 0) || stage === 'discharge'))
    course.final = finalOf(course, message);
  else if (course.final && claim.patientSharePaise !== null)
    course.final.claim.patientSharePaise = claim.patientSharePaise;
  settleRefusal(course, message, { before, allowed, wasFinal, billRise });
}

/** A later advice takes back a part of what was paid. That leaves the claim paid short, unless it had been overpaid. */
function hearTakeBack(course: Course, message: Heard): void {
  const payments = withTakeBack(course.payments, message);
  const takenPaise = paidIn(course.payments) - paidIn(payments);
  if (takenPaise === 0 || course.approvedPaise === null) return;
  course.authorisedPaise ??= course.approvedPaise;
  course.approvedPaise -= takenPaise;
  course.payments = payments;
  course.heard.push(message);
  if (cutAfterApproval(course) < ROUNDING_PAISE) return;
  if (course.refusal && isAwaitingAnswer(course)) Object.assign(course.refusal, { message, state: 'open' });
  else refuse(course, message);
}

/** Moves a claim on by one message from its payer. */
export function hear(course: Course, given: Heard): void {
  const particulars: Record<ClaimField, unknown> = course.particulars;
  for (const field of PARTICULARS) particulars[field] = given.claim[field] ?? particulars[field];
  if (given.from === 'admission') course.admission ??= given;
  if (takesBack(given.claim)) {
    hearTakeBack(course, given);
    return;
  }
  const earlier = toldBefore(course, given);
  if (earlier) {
    earlier.claim = toldTogether(earlier.claim, given.claim);
    course.claimedPaise ??= given.claim.claimedPaise;
    if (earlier === course.heard.at(-1) && isAllowed(given.claim)) course.approvedPaise ??= given.claim.approvedPaise;
    return;
  }
  const stage = stageOf(course, given);
  const allowsMore = given.claim.answersAppeal && given.claim.raisedByPaise && !given.claim.status;
  const status = allowsMore ? 'partly_paid' : (given.claim.status ?? (tellsOfPayment(given) ? 'approved' : null));
  if (status) course.stage = stage;
  const billed = course.isBilled ? course.claimedPaise : null;
  if (status || !course.isBilled) noteSumClaimed(course, given.claim);
  if (!status) return;

  const message = { ...given, claim: { ...given.claim, stage, status } };
  const { refusal } = course;
  const isAnswer = isAwaitingAnswer(course) && stage !== 'payment';
  if (rankOfStage(stage) >= rankOfStage('claim') && !isAnswer) course.filedOn ??= message.day;
  // A refused cashless request is over once the claim has gone on without it.
  const refusedAt = refusal?.message.claim.stage ?? null;
  if (isDuringStay(refusedAt) && rankOfStage(stage) > rankOfStage(refusedAt) && !isAnswer && !isAwaitingAnswer(course))
    course.refusal = null;

  course.queries = status === 'query' ? [...course.queries, message] : [];
  if (status === 'denied') hearDenial(course, message);
  else if (isAllowed(message.claim)) hearApproval(course, message, billed ? (course.claimedPaise ?? 0) - billed : 0);
  else if (status === 'closed') Object.assign(course, { approvedPaise: paidIn(course.payments), refusal: null });
  else if (refusal && status === 'pending') {
    const isReopened = refusal.message.claim.status === 'denied' && message.claim.decidedOn !== null;
    if (isAwaitingAnswer(course) || isReopened) refusal.state = 'under_review';
  }
  course.heard.push(message);
  if (status !== 'pending') course.awaited = null;
}
