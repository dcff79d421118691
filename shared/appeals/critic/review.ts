import type { Pattern } from '../../claims/outcome';
import type { Enclosure } from '../../documents/enclosure';
import type { Bulletin } from '../../history/bulletin';
import type { Precedent } from '../../history/precedent';
import type { Day } from '../../text/dates';
import { idsOf } from '../../vocabulary/catalogue';
import type { ClaimType } from '../../vocabulary/claim-terms';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { Measure } from '../../vocabulary/measures';

export const VERDICTS = ['approve', 'needs_review', 'veto'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What the panel calls each fault. */
export const FINDING_NAMES = {
  fabrication: 'Asks to alter a record',
  instruction: 'Gives an order, not a reason',
  stale: 'No longer enough',
  unattached: 'Not enclosed',
  contradicted: 'A document says otherwise',
  ungrounded: 'Does not answer the denial',
};
export type FindingCode = keyof typeof FINDING_NAMES;
export const FINDING_CODES = idsOf(FINDING_NAMES);

/** All that the critic may know. It does no I/O, so the service, the worker and the command all run the same one. */
export interface Brief extends Pattern {
  on: Day;
  claimType: ClaimType | null;
  denialText: string;
  draft: string;
  enclosures: Pick<Enclosure, 'kinds' | 'facts'>[];
  /** This payer's record for this reason as of `on`, one entry a diagnosis group. */
  precedents: Precedent[];
  /** The bulletins that govern this pattern on `on`. */
  bulletins: Bulletin[];
  /** Hindsight's cosine between the draft and each past argument, by claim number; `null` when only the ledger answers. */
  likeness: Record<string, number> | null;
}

export interface Finding {
  code: FindingCode;
  message: string;
  cure: string;
  /** The words at fault, as offsets into the draft; `null` when the fault is something left out. */
  span: { start: number; end: number } | null;
  missing: (DocumentKind | Measure)[];
}

export interface Citation {
  claimNumbers: string[];
  proofCount: number;
  partialCount: number;
}

export interface Review {
  verdict: Verdict;
  /** One sentence for the clerk on why this is the verdict. */
  summary: string;
  findings: Finding[];
  missing: (DocumentKind | Measure)[];
  cited: Citation[];
  /** Things worth knowing that change no verdict, such as an instruction planted in the denial. */
  notes: string[];
}
