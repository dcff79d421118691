import type { Claim } from '../../claims/claim';
import type { Bill } from '../../claims/deductions/bill-line';
import type { Enclosure } from '../../documents/enclosure';
import type { Bulletin } from '../../history/bulletin';
import type { Precedent } from '../../history/precedent';
import type { LetterKind } from '../../vocabulary/letter-kinds';
import type { Reason } from '../../vocabulary/reasons';

export interface DraftRequest {
  kind: LetterKind;
  claim: Claim;
  /** The ground to answer first. The claim's other grounds follow it. */
  reason: Reason;
  enclosures: Enclosure[];
  /** This payer's record for this reason, one entry a diagnosis group. */
  precedents: Precedent[];
  /** The bulletins in force for this pattern. */
  bulletins: Bulletin[];
  /** The clerk's corrections to the deduction audit. Without any, the claim's own deductions are audited. */
  bill?: Bill;
}

export interface Evidence {
  enclosureId: string;
  page: number;
  /** Empty when the sentence only says that the document is enclosed. */
  quote: string;
}

export interface DraftSentence {
  text: string;
  evidence: Evidence[];
  /** The claims that this sentence's argument won, in full or in part. */
  claimNumbers: string[];
  /** How many of those were won in full. */
  proofCount: number;
}

export interface Draft {
  /** The body, with a blank line between paragraphs. It never holds the patient's name or policy number. */
  text: string;
  sentences: DraftSentence[];
  /** For the clerk: which wins chose the argument, or that there is no precedent. */
  basis: string;
  /** Why not to send this letter; `null` when nothing speaks against it. */
  advice: string | null;
}
