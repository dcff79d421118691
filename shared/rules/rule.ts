import type { Scope } from '../claims/scope';
import type { Day } from '../text/dates';
import type { Stage } from '../vocabulary/claim-terms';
import type { DocumentKind } from '../vocabulary/document-kinds';
import type { Bound } from '../vocabulary/measures';
import type { Item } from './item';

export type Severity = 'block' | 'warn';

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
  /** What earlier rules no longer ask of the packets that this one covers. */
  lifts?: Item[];
  /** The id of the bulletin that it comes from. */
  bulletin?: string;
}

/** The stages at which the stay is over and the whole file goes to the payer. */
export const FINAL_STAGES: readonly Stage[] = ['discharge', 'claim'];

/** Only a cashless claim has these. */
export const CASHLESS_STAGES: readonly Stage[] = ['preauth', 'enhancement', 'discharge'];

export const stagesOf = (scope: Scope): readonly Stage[] => scope.stages ?? FINAL_STAGES;

export const itemsOf = ({ allOf, anyOf, measures }: Requires) => [
  ...allOf,
  ...anyOf,
  ...measures.map(({ measure }) => measure),
];

/** What a rule says, without its name or its force. */
export type Terms = Pick<Rule, 'scope' | 'requires' | 'lifts' | 'effectiveFrom' | 'effectiveUntil'>;

export const saysNothing = ({ requires, lifts }: Terms): boolean => !lifts && itemsOf(requires).length === 0;
