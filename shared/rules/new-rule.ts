import { diagnosesOf, type Scope } from '../claims/scope';
import { DIAGNOSIS_GROUPS } from '../vocabulary/diagnoses';
import { nameOfPayer } from '../vocabulary/payers';
import { TPAS } from '../vocabulary/tpas';
import { nameOfItem } from './item';
import { itemsOf, type Requires, type Rule } from './rule';

const MAX_NAME_LENGTH = 120;

/** The same for two scopes that cover the same packets. */
export function scopeKey(scope: Scope): string {
  const { payer, tpa, exceptDiagnoses, claimType, stages, reason, minPaise, maxPaise, measures = [] } = scope;
  return [
    [payer, tpa, diagnosesOf(scope), exceptDiagnoses?.map((group) => `not-${group}`), claimType, stages, reason],
    [minPaise && `from-${minPaise}`, maxPaise && `to-${maxPaise}`, measures.map(Object.values)],
  ]
    .flat(3)
    .filter(Boolean)
    .join('-');
}

/** A rule named after what it covers and asks for, so that the same idea gets the same id whoever has it. */
export function newRule(scope: Scope, needs: Partial<Requires>, why: string, lifts?: Rule['lifts']): Rule {
  const requires = { allOf: [], anyOf: [], measures: [], ...needs };
  const { payer, tpa } = scope;
  const items = itemsOf(requires);
  const id = [scopeKey(scope), ...items, ...(lifts ?? []).map((item) => `no-${item}`)].filter(Boolean).join('-');
  const names = [
    payer && nameOfPayer(payer),
    tpa && TPAS[tpa].name,
    ...diagnosesOf(scope).map((group) => DIAGNOSIS_GROUPS[group].name.toLowerCase()),
  ];
  const asked = [...items.map(nameOfItem), ...(lifts ?? []).map((item) => `${nameOfItem(item)} no longer`)];
  const title = `${names.filter(Boolean).join(', ') || 'Every claim'}: ${asked.join(', ')}`;
  return {
    id: id.replaceAll('_', '-').slice(0, MAX_NAME_LENGTH),
    title: title.slice(0, MAX_NAME_LENGTH),
    why,
    severity: 'block',
    scope,
    requires,
    ...(lifts && { lifts }),
  };
}
