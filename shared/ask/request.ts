import type { Period } from '../claims/insights/periods';
import type { Day } from '../text/dates';
import type { Paise } from '../text/rupees';
import type { ClaimType, Result, Stage } from '../vocabulary/claim-terms';
import type { DiagnosisGroup } from '../vocabulary/diagnoses';
import type { Payer } from '../vocabulary/payers';
import type { Reason } from '../vocabulary/reasons';
import type { Tpa } from '../vocabulary/tpas';
import type { BookQuestion } from './book-question';

export const MAX_REQUEST_LENGTH = 500;

/** Who asks, and when. */
export interface Desk {
  today: Day;
  me: string;
  staff: { id: string; name: string }[];
}

export interface Kind {
  payer?: Payer;
  diagnosisGroup?: DiagnosisGroup;
  reason?: Reason;
}

/** With no `claimNumber`, it is about the claim in front of the clerk. */
export type ClaimRequest =
  | { intent: 'draft_appeal' | 'why_blocked' | 'find_claim' | 'mark_sent'; claimNumber?: string; on?: Day }
  | { intent: 'record_outcome'; claimNumber?: string; result: Result; recoveredPaise?: Paise; on?: Day };

export type NeedsRequest = { intent: 'what_is_needed'; tpa?: Tpa; claimType?: ClaimType; stage?: Stage } & Kind;

/** How the desk's appeals ended. `figure` is the part that was asked for. */
export type AppealsRequest = {
  intent: 'appeals';
  figure: 'decided' | 'won' | 'partial' | 'lost' | 'recovered';
} & Kind &
  Period;

export type Request =
  | ClaimRequest
  | NeedsRequest
  | AppealsRequest
  | ({ intent: 'what_wins' } & Kind)
  | ({ intent: 'book' } & BookQuestion)
  | { intent: 'cannot' };

/** With any word unused, the request is only what the rest would mean, and is not answered unasked. */
export type Understood = Request & {
  unused: string[];
  /** A statement beside the request, which was answered without it. */
  aside?: string;
};
