import { DIAGNOSIS_GROUPS } from '../vocabulary/diagnoses';
import { PAYERS } from '../vocabulary/payers';
import { TPAS } from '../vocabulary/tpas';
import { nameOfItem } from './logged-check';
import type { Requires, Rule, Scope } from './rule';

const MAX_NAME_LENGTH = 120;

/** A rule named after what it covers and asks for, so that the same idea gets the same id whoever has it. */
export function newRule(scope: Scope, needs: Partial<Requires>, why: string): Rule {
  const requires = { allOf: [], anyOf: [], measures: [], ...needs };
  const { payer, tpa, diagnosisGroup, claimType, stages = [], minPaise, maxPaise } = scope;
  const items = [...requires.allOf, ...requires.anyOf, ...requires.measures.map(({ measure }) => measure)];
  const amounts = [minPaise && `from-${minPaise}`, maxPaise && `to-${maxPaise}`];
  const id = [payer, tpa, diagnosisGroup, claimType, ...stages, ...amounts, ...items].filter(Boolean).join('-');
  const names = [
    payer && PAYERS[payer].name,
    tpa && TPAS[tpa].name,
    diagnosisGroup && DIAGNOSIS_GROUPS[diagnosisGroup].name.toLowerCase(),
  ];
  const title = `${names.filter(Boolean).join(', ') || 'Every claim'}: ${items.map(nameOfItem).join(', ')}`;
  return {
    id: id.replaceAll('_', '-').slice(0, MAX_NAME_LENGTH),
    title: title.slice(0, MAX_NAME_LENGTH),
    why,
    severity: 'block',
    scope,
    requires,
  };
}
