import type { Pattern } from '../../claims/outcome';
import type { Bulletin } from '../../history/bulletin';
import type { Precedent } from '../../history/precedent';
import type { Span } from '../../text/spans';
import { idsOf } from '../../vocabulary/catalogue';
import type { ClaimType } from '../../vocabulary/claim-terms';
import { DOCUMENT_KINDS, type DocumentKind } from '../../vocabulary/document-kinds';
import type { Measure } from '../../vocabulary/measures';
import type { Tpa } from '../../vocabulary/tpas';
import type { Paper } from './tracing/papers/paper';
import type { Letter } from './tracing/trace-letter';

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
export interface Brief extends Pattern, Letter {
  claimType: ClaimType | null;
  tpa?: Tpa | null;
  /** The case's other papers. They bear nothing out, and still contradict. */
  leftOut?: Paper[];
  /** The draft is the product's own, word for word. What the critic doubts in it goes to a person, and is no veto. */
  isUntouched?: boolean;
  /** Sentences that tracing in the whole papers did not bear out, for a judge that has only some of their lines. */
  doubted?: string[];

  /** This payer's record for this reason as of `on`, one entry a diagnosis group. */
  precedents: Precedent[];
  /** The bulletins that govern this pattern on `on`. */
  bulletins: Bulletin[];
  /** With those too whose conditions only a claim can show, such as a sum or a TPA. */
  allBulletins?: Bulletin[];
  /** Hindsight's cosine between the draft and each past argument, by claim number; `null` when only the ledger answers. */
  likeness: Record<string, number> | null;
}

export interface Finding {
  code: FindingCode;
  message: string;
  cure: string;
  /** The words at fault, as offsets into the draft; `null` when the fault is something left out. */
  span: Span | null;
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
  /** The sentences that no paper bears out, and those addressed to anyone but the payer. Earlier releases stored none. */
  unverified?: string[];
  /** Every statement was traced, and nothing is wanting but perhaps a past win. A desk may let a clerk approve it. */
  isVerified?: boolean;
  missing: (DocumentKind | Measure)[];
  cited: Citation[];
  /** Things worth knowing that change no verdict, such as an instruction planted in the denial. */
  notes: string[];
}

export const paperName = (paper?: Paper): string =>
  paper?.kinds[0] ? DOCUMENT_KINDS[paper.kinds[0]].name : 'An enclosure';
