import type { Day } from '../../text/dates';
import type { Paise } from '../../text/rupees';
import { paiseAtStake } from '../contested';
import { isUnderAppeal, refusedIn } from '../life/course';
import type { Life } from '../life/life';
import { paidIn } from '../life/payments';

/** What a payer owes on one claim. */
export interface Dues {
  /** Finally authorised or allowed, and not yet paid or written off. `null` when a sum that it needs is not known. */
  owedPaise: Paise | null;
  /** The part of that which the payer authorised, and then withheld at settlement. */
  shortPaise: Paise;
  /** What an unanswered appeal contests on top of that. */
  disputedPaise: Paise;
  /** What is denied or cut on top of that, is not the patient's to pay, and can still be appealed or escalated. */
  refusedPaise: Paise;
  isUnsent: boolean;
  /** The day of discharge, or else of the decision. `null` before either. */
  agedFrom: Day | null;
}

const NOTHING_WITHHELD = { shortPaise: 0, disputedPaise: 0, refusedPaise: 0 };

/** The payer's word may be its decision on the file, with no authorisation at discharge on record. */
const promisedIn = ({ authorisedPaise, final }: Life) =>
  Math.max(authorisedPaise ?? 0, final?.claim.approvedPaise ?? 0);

/** What is withheld, split by whether the payer had authorised it. A denial takes the authorisation back. */
function withheldOf(life: Life): typeof NOTHING_WITHHELD {
  const { refusal, final, approvedPaise } = life;
  if (!final || !refusal || refusal.state === 'rightful' || refusal.state === 'written_off') return NOTHING_WITHHELD;
  const promisedPaise = promisedIn(life);
  // A balance that was written off stays so, when a part payment then lowers what is allowed.
  const allowedOrGivenUp = Math.max(approvedPaise ?? 0, paidIn(life.payments) + life.writtenOffPaise);
  const shortPaise = approvedPaise ? Math.max(0, promisedPaise - allowedOrGivenUp) : 0;
  const patients = approvedPaise ? (final.claim.patientSharePaise ?? 0) : 0;
  const isOnlyShort = shortPaise > 0 && !refusal.followsOpenCut;
  let rest = isOnlyShort ? 0 : (refusedIn(life) ?? 0) - shortPaise - patients - (shortPaise && life.cutsGivenUpPaise);
  if ((isUnderAppeal(life) || refusal.state === 'upheld') && refusal.contestedPaise !== null)
    // An appeal contests only what had been withheld when it was sent.
    rest = refusal.contestedPaise - Math.min(shortPaise, Math.max(0, promisedPaise - refusal.floorPaise));
  const onTop = isUnderAppeal(life) ? 'disputedPaise' : 'refusedPaise';
  return { ...NOTHING_WITHHELD, shortPaise, [onTop]: Math.max(0, rest) };
}

/** Closing a case gives up what is refused or disputed, but not what was approved. */
export function duesOf(life: Life, isClosed = false): Dues {
  const { final, next, balancePaise, filedOn, claim } = life;
  const agedFrom = claim.dischargedOn ?? final?.day ?? null;
  if (!final || next === 'none') {
    const isUnsent = next === 'dispatch';
    return { owedPaise: isUnsent ? null : 0, isUnsent, agedFrom, ...NOTHING_WITHHELD };
  }
  const withheld = withheldOf(life);
  const { shortPaise } = withheld;
  return {
    owedPaise: balancePaise === null ? null : balancePaise + shortPaise,
    isUnsent: filedOn === null && balancePaise !== 0,
    agedFrom,
    ...(isClosed ? { ...NOTHING_WITHHELD, shortPaise } : withheld),
  };
}

/** The one sum that Work shows: all that the register has as owed, under appeal or refused, or else the sum asked. */
export function unpaidOf(life: Life): Paise | null {
  const { final, claim } = life;
  const { owedPaise, disputedPaise, refusedPaise } = duesOf(life);
  if (final && owedPaise !== null) return owedPaise + disputedPaise + refusedPaise;
  return claim.status === 'approved' ? claim.approvedPaise : paiseAtStake(claim);
}

/** What a supervisor gave up, less what the payer has paid of it since. */
export function writtenOffIn(life: Life): Paise {
  const paid = paidIn(life.payments);
  const balance = Math.min(life.writtenOffPaise, Math.max(0, promisedIn(life) - paid));
  return Math.min(balance + life.cutsGivenUpPaise, Math.max(0, (life.claimedPaise ?? Infinity) - paid));
}
