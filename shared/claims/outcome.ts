import type { Day } from '../text/dates';
import type { Paise } from '../text/rupees';
import type { ClaimType, Result } from '../vocabulary/claim-terms';
import type { DiagnosisGroup } from '../vocabulary/diagnoses';
import type { DocumentKind } from '../vocabulary/document-kinds';
import type { Payer } from '../vocabulary/payers';
import type { Reason } from '../vocabulary/reasons';

/** What makes two denials "the same denial". */
export interface Pattern {
  payer: Payer;
  reason: Reason;
  diagnosisGroup: DiagnosisGroup | null;
}

/** One decision on an appeal. A claim may have several, and counts once, by its latest. */
export interface Outcome extends Pattern {
  claimNumber: string;
  claimType: ClaimType | null;
  desk: string;
  decidedOn: Day;
  /** The day the appeal was sent, where an imported history gives it. */
  appealedOn?: Day;
  result: Result;
  claimedPaise: Paise | null;
  recoveredPaise: Paise | null;
  documents: DocumentKind[];
  /** The appeal's own words, redacted. */
  argument: string | null;
  /** The payer's own words for the denial that was appealed, redacted. */
  denialText: string | null;
  /** It then holds no sums and no claim number, and only an argument that its desk has released. */
  fromOtherDesk?: true;
  /** A supervisor has retired its lesson. The result still counts, but its argument is no model. */
  isRetired?: true;
  synthetic: boolean;
}

export const hasWon = ({ result }: Pick<Outcome, 'result'>): boolean => result !== 'rejected';

/** A win whose argument this desk cannot see, so that nothing can be said of what won it. */
export const isUnreleasedWin = (outcome: Outcome): boolean =>
  hasWon(outcome) && outcome.fromOtherDesk === true && outcome.argument === null;

/** What a result recovered when nobody gave the sum: all that was contested, nothing, or an unknown part. */
export const usualRecovery = (result: Outcome['result'], contestedPaise: number | null): number | null =>
  ({ overturned: contestedPaise, partial: null, rejected: 0 })[result];
