import type { Scope } from '@shared/claims/scope';
import type { Rule } from '@shared/rules/rule';
import { idsOf } from '@shared/vocabulary/catalogue';
import { CLAIM_TYPES } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { PAYERS } from '@shared/vocabulary/payers';
import { TPAS } from '@shared/vocabulary/tpas';

/** Prime, so that stepping by it visits every scope once, spread over the payers. */
const STRIDE = 7919;

const SCOPES: Scope[] = idsOf(PAYERS).flatMap((payer) =>
  idsOf(DIAGNOSIS_GROUPS).flatMap((diagnosisGroup) =>
    idsOf(TPAS).flatMap((tpa) => idsOf(CLAIM_TYPES).map((claimType) => ({ payer, diagnosisGroup, tpa, claimType }))),
  ),
);

const rule = (id: string, scope: Scope, allOf: Rule['requires']['allOf']): Rule => ({
  id,
  title: id,
  why: 'Synthetic',
  severity: 'block',
  scope,
  requires: { allOf, anyOf: [], measures: [] },
});

/** Two rules for every claim, and the rest each for a scope of its own, as a desk's rules grow. */
export const manyRules = (count: number): Rule[] => [
  rule('summary', {}, ['discharge_summary']),
  rule('bill', {}, ['final_bill']),
  ...Array.from({ length: count - 2 }, (_, at) =>
    rule(`rule-${at}`, SCOPES[(at * STRIDE) % SCOPES.length] ?? {}, ['lab_report']),
  ),
];
