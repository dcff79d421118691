import type { Day } from '../../text/dates';
import type { Paise } from '../../text/rupees';
import { sumOf } from '../../text/rupees';
import type { MessageStage, Result } from '../../vocabulary/claim-terms';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import { BLANK_CLAIM, type Claim } from '../claim';
import type { Message, Sending } from './case-event';
import type { Placed } from './in-order';
import type { Payment } from './payments';

export type Heard = Placed<Message>;

/** A denial, or a final decision for less than the bill. */
interface DenialOrCut {
  message: Heard;
  /** The last appeal against it, and every paper that went with any. */
  appeal: Placed<Sending> | null;
  documents: DocumentKind[];
  /** What the payer allowed when it was appealed. Only money above that is recovered. */
  floorPaise: Paise;
  /** What is contested, and not yet recovered. */
  contestedPaise: Paise | null;
  /** It took the place of a cut that the desk had not accepted, as when a settlement is short as well. */
  followsOpenCut: boolean;
  /** `open` until it is appealed. `rightful` needs no appeal: a co-pay, or what an appeal left uncontested. */
  state: 'open' | 'rightful' | 'appealed' | 'under_review' | 'upheld' | 'written_off';
}

/** How one appeal ended. */
export interface Round {
  /** The message or result that decided it. */
  eventId: string;
  decidedBy: 'payer' | 'person' | 'import';
  on: Day;
  result: Result;
  contestedPaise: Paise | null;
  recoveredPaise: Paise | null;
  /** What was appealed, and by which letter or packet. An imported result may know neither. */
  against: Claim | null;
  appeal: Sending | null;
  documents: DocumentKind[];
}

/** Where a claim has got to. Its events move it on, one at a time. */
export interface Course {
  particulars: Claim;
  /** The desk opened the case itself, as the patient came in. */
  admission: Heard | null;
  stage: MessageStage | null;
  claimedPaise: Paise | null;
  /** The sum claimed is the bill, and no longer an estimate. */
  isBilled: boolean;
  approvedPaise: Paise | null;
  /** What the payer finally authorised at discharge. */
  authorisedPaise: Paise | null;
  /** The decision by which the patient's share is worked out. */
  final: Heard | null;
  /** When the claim's file was sent, or the payer first showed that it has it. */
  filedOn: Day | null;
  /** Those that are not answered. */
  queries: Heard[];
  refusal: DenialOrCut | null;
  payments: Payment[];
  rounds: Round[];
  /** The messages that moved the claim on, and the desk's last sending since them. */
  heard: Heard[];
  awaited: Placed<Sending> | null;
}

export const newCourse = (): Course => ({
  particulars: { ...BLANK_CLAIM },
  admission: null,
  stage: null,
  claimedPaise: null,
  isBilled: false,
  approvedPaise: null,
  authorisedPaise: null,
  final: null,
  filedOn: null,
  queries: [],
  refusal: null,
  payments: [],
  rounds: [],
  heard: [],
  awaited: null,
});

export const recoveredIn = (rounds: Round[]): Paise => sumOf(rounds, ({ recoveredPaise }) => recoveredPaise);

export const isAwaitingAnswer = ({ refusal }: Course): boolean =>
  refusal?.appeal != null && (refusal.state === 'appealed' || refusal.state === 'under_review');

/** An appeal stays unanswered when a further cut at settlement opens the refusal again. */
export const isUnderAppeal = (course: Course): boolean =>
  isAwaitingAnswer(course) || (course.refusal?.appeal != null && course.refusal.state === 'open');

/** What the payer does not allow of the sum claimed. */
export const refusedIn = ({ claimedPaise, approvedPaise }: Course): Paise | null =>
  claimedPaise === null || approvedPaise === null ? null : Math.max(0, claimedPaise - approvedPaise);

/** What settlement still withholds from the final authorisation. */
export const cutAfterApproval = ({ authorisedPaise, approvedPaise }: Course): Paise =>
  Math.max(0, (authorisedPaise ?? 0) - (approvedPaise ?? Infinity));
