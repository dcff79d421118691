import type { Day } from '../text/dates';
import type { Paise } from '../text/rupees';
import type { ClaimType, Stage } from '../vocabulary/claim-terms';
import type { DiagnosisGroup } from '../vocabulary/diagnoses';
import type { DocumentKind } from '../vocabulary/document-kinds';
import type { Bound } from '../vocabulary/measures';
import type { Payer } from '../vocabulary/payers';
import type { Tpa } from '../vocabulary/tpas';

export type Severity = 'block' | 'warn';

/** Which packets a rule is about. A part that is left out means any, except `stages`: see `stagesOf`. */
export interface Scope {
  payer?: Payer;
  tpa?: Tpa;
  diagnosisGroup?: DiagnosisGroup;
  claimType?: ClaimType;
  stages?: Stage[];
  minPaise?: Paise;
  maxPaise?: Paise;
}

export interface Requires {
  allOf: DocumentKind[];
  anyOf: DocumentKind[];
  measures: Bound[];
}

export interface Rule {
  id: string;
  title: string;
  /** The evidence, for the clerk who is stopped: "won 5 of 5 with it". */
  why: string;
  severity: Severity;
  scope: Scope;
  requires: Requires;
  /** Both days count. */
  effectiveFrom?: Day;
  effectiveUntil?: Day;
}

/** The stages at which the stay is over and the whole file goes to the payer. */
export const FINAL_STAGES: readonly Stage[] = ['discharge', 'claim'];

export const stagesOf = (scope: Scope): readonly Stage[] => scope.stages ?? FINAL_STAGES;

export const inForce = ({ effectiveFrom, effectiveUntil }: Rule, on: Day): boolean =>
  (effectiveFrom === undefined || effectiveFrom <= on) && (effectiveUntil === undefined || on <= effectiveUntil);

/** A rule with an amount in its scope says nothing about a packet whose amount is unknown. */
export function coversAmount({ minPaise, maxPaise }: Scope, paise: Paise | null): boolean {
  if (minPaise === undefined && maxPaise === undefined) return true;
  return paise !== null && paise >= (minPaise ?? 0) && paise <= (maxPaise ?? Infinity);
}
