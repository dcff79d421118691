import type { Day } from '../text/dates';
import type { Paise } from '../text/rupees';
import type { Result } from '../vocabulary/claim-terms';
import type { Kind } from './particulars';

export const MAX_REQUEST_LENGTH = 500;

/** With no `claimNumber`, it is about the claim in front of the clerk. */
export type ClaimRequest =
  | { intent: 'draft_appeal' | 'why_blocked' | 'find_claim' | 'mark_sent'; claimNumber?: string; on?: Day }
  | { intent: 'record_outcome'; claimNumber?: string; result: Result; recoveredPaise?: Paise; on?: Day };

export type Request =
  ClaimRequest | ({ intent: 'what_wins' | 'what_is_needed' } & Kind) | { intent: 'what_is_due' | 'cannot' };
