import type { Paise } from '../text/rupees';
import type { Claim } from './claim';

/** The sum that the payer has not agreed to pay. */
export function paiseAtStake({ status, claimedPaise, approvedPaise }: Claim): Paise | null {
  if (status === 'approved' || status === 'closed') return 0;
  if (claimedPaise === null) return null;
  if (status === 'denied') return Math.max(0, claimedPaise - (approvedPaise ?? 0));
  if (status !== 'partly_paid') return claimedPaise;
  return approvedPaise === null ? null : Math.max(0, claimedPaise - approvedPaise);
}
