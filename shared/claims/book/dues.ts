import type { Day } from '../../text/dates';
import type { Paise } from '../../text/rupees';
import { cutAfterApproval, isUnderAppeal, refusedIn } from '../life/course';
import type { Life } from '../life/life';

/** What a payer owes on one claim. */
export interface Dues {
  /** Finally authorised or allowed, and not yet paid or written off. `null` when a sum that it needs is not known. */
  owedPaise: Paise | null;
  /** The part of that which the payer authorised, and then withheld at settlement. */
  shortPaise: Paise;
  /** What is refused on top of that, and is neither the patient's to pay nor given up. */
  disputedPaise: Paise;
  isUnsent: boolean;
  /** The day of discharge, or else of the decision. `null` before either. */
  agedFrom: Day | null;
}

/** What is refused, split by whether the payer had authorised it. A denial takes the authorisation back. */
function refusedOf(life: Life): Pick<Dues, 'shortPaise' | 'disputedPaise'> {
  const { refusal, final, approvedPaise, authorisedPaise } = life;
  if (!final || !refusal || refusal.state === 'rightful' || refusal.state === 'written_off')
    return { shortPaise: 0, disputedPaise: 0 };
  const shortPaise = approvedPaise ? cutAfterApproval(life) : 0;
  if ((isUnderAppeal(life) || refusal.state === 'upheld') && refusal.contestedPaise !== null) {
    // An appeal contests only what had been withheld when it was sent.
    const contestedShort = Math.min(shortPaise, Math.max(0, (authorisedPaise ?? 0) - refusal.floorPaise));
    return { shortPaise, disputedPaise: Math.max(0, refusal.contestedPaise - contestedShort) };
  }
  const patients = approvedPaise ? (final.claim.patientSharePaise ?? 0) : 0;
  // Where a settlement is short, the rest of the bill was settled with the patient at discharge.
  return { shortPaise, disputedPaise: shortPaise ? 0 : Math.max(0, (refusedIn(life) ?? 0) - patients) };
}

/** Closing a case gives up its dispute, but not what was approved. */
export function duesOf(life: Life, isClosed = false): Dues {
  const { final, next, balancePaise, filedOn, claim } = life;
  const agedFrom = claim.dischargedOn ?? final?.day ?? null;
  if (!final || next === 'none') return { owedPaise: 0, shortPaise: 0, disputedPaise: 0, isUnsent: false, agedFrom };
  const refused = refusedOf(life);
  return {
    ...{ ...refused, agedFrom },
    ...(isClosed && { disputedPaise: 0 }),
    owedPaise: balancePaise === null ? null : balancePaise + refused.shortPaise,
    isUnsent: filedOn === null && balancePaise !== 0,
  };
}
