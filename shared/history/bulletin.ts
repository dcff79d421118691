import type { Pattern } from '../claims/outcome';
import type { Day } from '../text/dates';
import type { DiagnosisGroup } from '../vocabulary/diagnoses';
import { DOCUMENT_KINDS, type DocumentKind } from '../vocabulary/document-kinds';
import { type Bound, describeBound } from '../vocabulary/measures';
import type { Payer } from '../vocabulary/payers';
import type { Reason } from '../vocabulary/reasons';

export interface Requirements {
  documents: DocumentKind[];
  measures: Bound[];
}

/** A payer's notice of what appeals must show from a given day. A `null` reason or diagnosis group means any. */
export interface Bulletin {
  id: string;
  payer: Payer;
  reason: Reason | null;
  diagnosisGroup: DiagnosisGroup | null;
  effectiveOn: Day;
  text: string;
  requires: Requirements;
  /** It then comes without its text. */
  fromOtherDesk?: true;
  synthetic: boolean;
}

export const governs = (bulletin: Bulletin, pattern: Pattern, on: Day): boolean =>
  bulletin.effectiveOn <= on &&
  bulletin.payer === pattern.payer &&
  (bulletin.reason ?? pattern.reason) === pattern.reason &&
  (bulletin.diagnosisGroup ?? pattern.diagnosisGroup) === pattern.diagnosisGroup;

/** `conservative trial of at least 6 weeks; X-ray report`. */
export const describeRequirements = ({ documents, measures }: Requirements): string =>
  [...measures.map(describeBound), ...documents.map((kind) => DOCUMENT_KINDS[kind].name)].join('; ');
