import type { Day } from '../../text/dates';
import type { Paise } from '../../text/rupees';
import type { Result, Status } from '../../vocabulary/claim-terms';
import type { Claim } from '../claim';
import { paiseAtStake } from '../contested';
import type { Outcome } from '../outcome';
import { dayAt } from './clocks';

/** Where the payer stood on a claim at one time. */
export interface Stance {
  status: Status | null;
  atStakePaise: Paise | null;
  decidedOn: Day | null;
}

export const stanceOf = (claim: Claim): Stance => ({
  status: claim.status,
  atStakePaise: paiseAtStake(claim),
  decidedOn: claim.decidedOn,
});

/** A decision of the payer's that the desk fought. */
export interface Contest {
  against: Stance;
  /** Less than all that was at stake when a part of the cut was right. */
  contestedPaise: Paise | null;
  /** When the desk answered it, and the earliest day that the payer could have had that. `null` if nothing was seen to go. */
  answered: { at: string; on: Day } | null;
}

export interface Decision {
  result: Result;
  decidedOn: Day;
  recoveredPaise: Paise | null;
}

/** Whether a reading is another decision, and not the same one told more fully. */
export function isAnotherDecision(was: Claim, now: Claim): boolean {
  const differs = (field: 'approvedPaise' | 'decidedOn') =>
    was[field] !== null && now[field] !== null && was[field] !== now[field];
  return was.status !== now.status || differs('approvedPaise') || differs('decidedOn');
}

function resultOf({ against, contestedPaise }: Contest, now: Stance): Omit<Decision, 'decidedOn'> | null {
  if (now.status === 'approved') return { result: 'overturned', recoveredPaise: against.atStakePaise };
  if (now.status === 'denied') return { result: 'rejected', recoveredPaise: 0 };
  if (now.status !== 'partly_paid') return null;
  if (against.atStakePaise === null || now.atStakePaise === null) {
    return against.status === 'partly_paid' ? null : { result: 'partial', recoveredPaise: null };
  }
  const recoveredPaise = against.atStakePaise - now.atStakePaise;
  if (recoveredPaise <= 0) return { result: 'rejected', recoveredPaise: 0 };
  return { result: recoveredPaise >= (contestedPaise ?? Infinity) ? 'overturned' : 'partial', recoveredPaise };
}

const RANK: Record<Result, number> = { rejected: 0, partial: 1, overturned: 2 };

/**
 * What a contest achieved, if the payer's stance, first seen at `seenAt`, is an answer to it that is not yet recorded.
 * A portal goes on showing the old denial for weeks, and that must never be taken for a loss.
 */
export function decisionOn(contest: Contest, now: Stance, seenAt: string, recorded?: Outcome): Decision | null {
  const { against, answered } = contest;
  const found = resultOf(contest, now);
  if (!found) return null;
  // A list row gives no date, so the case may still carry the denial's.
  const datedOn = now.decidedOn !== against.decidedOn ? now.decidedOn : null;
  if (datedOn && answered && datedOn < answered.on) return null;

  if (found.result === 'rejected') {
    if (!answered) return null;
    const isOldDate = now.decidedOn !== null && datedOn === null;
    const isAnswer = (datedOn !== null && datedOn > answered.on) || seenAt > answered.at;
    if (!isAnswer || (isOldDate && now.status === against.status)) return null;
  }

  // The day first seen, not today, so that every clerk is offered the same decision.
  const decidedOn = datedOn ?? dayAt(seenAt);
  if (!recorded) return { ...found, decidedOn };
  const isMore = found.result === 'partial' && (found.recoveredPaise ?? 0) > (recorded.recoveredPaise ?? Infinity);
  const isBetter = RANK[found.result] > RANK[recorded.result] || (found.result === recorded.result && isMore);
  const isLater = found.result !== recorded.result && datedOn !== null && datedOn > recorded.decidedOn;
  return (isBetter && decidedOn >= recorded.decidedOn) || isLater ? { ...found, decidedOn } : null;
}
