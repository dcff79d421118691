import type { Pattern } from '../claims/outcome';
import { diagnosesOf, type Scope } from '../claims/scope';
import type { Day } from '../text/dates';
import type { DiagnosisGroup } from '../vocabulary/diagnoses';
import { DOCUMENT_KINDS, type DocumentKind } from '../vocabulary/document-kinds';
import { type Bound, describeBound, type Measure } from '../vocabulary/measures';
import { nameOfPayer, type Payer } from '../vocabulary/payers';
import type { Reason } from '../vocabulary/reasons';
import { TPAS } from '../vocabulary/tpas';

export interface Requirements {
  documents: DocumentKind[];
  measures: Bound[];
}

/** What a bulletin says beyond its payer, reason, diagnosis and first day. */
export interface FurtherTerms {
  scope?: Scope;
  anyOf?: DocumentKind[];
  lifts?: (DocumentKind | Measure)[];
  effectiveUntil?: Day;
}

/** One thing that a payer's or a TPA's notice asks from a given day. A `null` payer, reason or diagnosis group means any. */
export interface Bulletin {
  id: string;
  payer: Payer | null;
  reason: Reason | null;
  diagnosisGroup: DiagnosisGroup | null;
  effectiveOn: Day;
  text: string;
  requires: Requirements;
  terms?: FurtherTerms;
  /** It then comes without its text. */
  fromOtherDesk?: true;
  synthetic: boolean;
}

/** A condition that a pattern cannot show, such as a sum or a TPA, is left to the bulletin's rule: no draft is vetoed on a guess. */
export function governs(bulletin: Bulletin, pattern: Pattern, on: Day): boolean {
  const { scope = {}, effectiveUntil = on } = bulletin.terms ?? {};
  const { diagnosisGroup: several, exceptDiagnoses = [], stages = ['appeal'], ...unseen } = scope;
  const isAmong = (groups: DiagnosisGroup[]) => groups.some((group) => group === pattern.diagnosisGroup);
  return (
    bulletin.effectiveOn <= on &&
    on <= effectiveUntil &&
    bulletin.payer === pattern.payer &&
    (bulletin.reason ?? pattern.reason) === pattern.reason &&
    (bulletin.diagnosisGroup ?? pattern.diagnosisGroup) === pattern.diagnosisGroup &&
    (!several || isAmong(diagnosesOf(scope))) &&
    !isAmong(exceptDiagnoses) &&
    stages.includes('appeal') &&
    Object.values(unseen).every((condition) => condition === undefined)
  );
}

/** The bulletins that hold for an appeal, each less what a later one has lifted or made a choice. */
export function inForceFor(all: Bulletin[], pattern: Pattern, on: Day): Bulletin[] {
  const governing = all.filter((bulletin) => governs(bulletin, pattern, on));
  return governing.map((bulletin) => {
    const lifted = governing
      .filter(({ effectiveOn }) => effectiveOn > bulletin.effectiveOn)
      .flatMap(({ terms }) => [...(terms?.lifts ?? []), ...(terms?.anyOf ?? [])]);
    const documents = bulletin.requires.documents.filter((kind) => !lifted.includes(kind));
    const measures = bulletin.requires.measures.filter(({ measure }) => !lifted.includes(measure));
    return { ...bulletin, requires: { documents, measures } };
  });
}

export type NewBulletin = Omit<Bulletin, 'id' | 'synthetic'>;

export const issuerOf = ({ payer, terms }: NewBulletin): string =>
  [payer && nameOfPayer(payer), terms?.scope?.tpa && TPAS[terms.scope.tpa].name].filter(Boolean).join(', ');

/** `conservative trial of at least 6 weeks; X-ray report`. */
export const describeRequirements = ({ documents, measures }: Requirements): string =>
  [...measures.map(describeBound), ...documents.map((kind) => DOCUMENT_KINDS[kind].name)].join('; ');
