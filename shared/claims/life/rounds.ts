import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE } from '../../text/rupees';
import type { Result } from '../../vocabulary/claim-terms';
import { usualRecovery } from '../outcome';
import type { ResultEvent, Sending } from './case-event';
import { type Course, cutAfterApproval, isAwaitingAnswer, type Round, recoveredIn, refusedIn } from './course';
import type { Placed } from './in-order';

/** The sums decide whether a win is whole. */
export function resultOf(recoveredPaise: Paise, contestedPaise: Paise | null): Result {
  if (recoveredPaise === 0) return 'rejected';
  return recoveredPaise >= (contestedPaise ?? Infinity) - ROUNDING_PAISE ? 'overturned' : 'partial';
}

/** With no letter to say how much, an appeal is for the cut at settlement, or else for all that was refused. */
const refusedLast = (course: Course) => cutAfterApproval(course) || refusedIn(course);

export function appeal(course: Course, sending: Placed<Sending>): void {
  const { refusal } = course;
  if (!refusal) return;
  // A packet that follows a letter is that letter going out.
  const isTheLetter = isAwaitingAnswer(course) && refusal.appeal?.letterId && !sending.letterId;
  const sentBefore = isAwaitingAnswer(course) ? refusal.documents : [];
  refusal.documents = [...new Set([...sentBefore, ...(sending.documents ?? [])])];
  if (isTheLetter) return;
  refusal.appeal = sending;
  refusal.state = 'appealed';
  refusal.floorPaise = course.approvedPaise ?? 0;
  refusal.contestedPaise = sending.contestedPaise ?? refusedLast(course);
}

const stateAfter = (result: Result) => (result === 'overturned' ? 'rightful' : 'upheld');

/** Ends a round, and credits it to the last letter sent before it. */
export function decide(
  course: Course,
  ending: Pick<Round, 'eventId' | 'decidedBy' | 'on' | 'result' | 'recoveredPaise'>,
) {
  const { refusal } = course;
  const { contestedPaise = null, appeal = null, documents = [], message } = refusal ?? {};
  course.rounds.push({ ...ending, contestedPaise, appeal, documents, against: message?.claim ?? null });
  course.awaited = null;
  if (!refusal) return;
  refusal.state = stateAfter(ending.result);
  refusal.contestedPaise = contestedPaise && Math.max(0, contestedPaise - (ending.recoveredPaise ?? 0));
}

/** A result may be a second word on the round that the payer's own message has just ended. */
function isOfLastRound(course: Course, { on, result, recoveredPaise, isImported }: ResultEvent): boolean {
  const last = course.rounds.at(-1);
  if (!last || isAwaitingAnswer(course)) return false;
  const known = isImported ? recoveredIn(course.rounds) : last.recoveredPaise;
  const saysTheSame = result === last.result && (recoveredPaise === null || recoveredPaise === known);
  return saysTheSame || (last.decidedBy === 'payer' && last.on === on);
}

/** Takes someone's word for the result of an appeal. */
export function takeResult(course: Course, told: Placed<ResultEvent>): void {
  const { refusal, rounds } = course;
  const { id: eventId, on, isImported } = told;
  const retold = isOfLastRound(course, told) ? rounds.pop() : undefined;
  const isNews = !retold && refusal && (refusal.appeal || refusal.message.day < on || !isImported);
  if (refusal && !refusal.appeal && rounds.length === 0) refusal.contestedPaise = refusedLast(course);
  const contestedPaise = retold ? retold.contestedPaise : (refusal?.contestedPaise ?? null);
  const stated = told.recoveredPaise && Math.max(0, told.recoveredPaise - (isImported ? recoveredIn(rounds) : 0));
  const usual = usualRecovery(told.result, contestedPaise);
  const recoveredPaise = stated ?? (retold?.result === told.result ? retold.recoveredPaise : usual);
  const isWorked = !isImported && recoveredPaise && contestedPaise;
  const result = isWorked ? resultOf(recoveredPaise, contestedPaise) : told.result;
  const ending = { eventId, on, result, recoveredPaise, decidedBy: isImported ? 'import' : 'person' } as const;
  if (retold) {
    rounds.push({ ...retold, ...ending, ...(!isImported && { on: retold.on }) });
    if (refusal) refusal.state = stateAfter(result);
    return;
  }
  decide(course, ending);
  if (!isNews || result === 'rejected') return;
  const allowed = recoveredPaise === null ? null : (course.approvedPaise ?? 0) + recoveredPaise;
  course.approvedPaise = allowed && Math.min(allowed, course.claimedPaise ?? Infinity);
}
