import { diagnosesOf } from '../claims/scope';
import type { Bulletin, NewBulletin } from '../history/bulletin';
import { type Day, formatDay } from '../text/dates';
import { newRule } from './new-rule';
import type { Rule, Terms } from './rule';

const MAX_ID_STEM = 100;

/** Leaves out what is not set, so that a bulletin with no conditions matches its copy stored by version 0.1.0. */
function stated<Parts extends object>(parts: Parts): Parts | undefined {
  const entries = Object.entries(parts).filter(([, value]) => value !== undefined && `${value}` !== '');
  return entries.length > 0 ? (Object.fromEntries(entries) as Parts) : undefined;
}

export function bulletinOf(
  { scope, requires, lifts, effectiveUntil }: Terms,
  effectiveOn: Day,
  text: string,
): NewBulletin {
  const { payer = null, reason = null, ...further } = scope;
  const [only = null, another] = diagnosesOf(scope);
  const conditions = stated({ ...further, diagnosisGroup: another && scope.diagnosisGroup });
  return {
    payer,
    reason,
    diagnosisGroup: another ? null : only,
    effectiveOn,
    text,
    requires: { documents: requires.allOf, measures: requires.measures },
    terms: stated({ scope: conditions, anyOf: requires.anyOf, lifts, effectiveUntil }),
  };
}

/** A bulletin about a ground of denial is about appeals. Each bulletin has a rule of its own, so none overwrites another. */
export function ruleOfBulletin({
  id,
  payer,
  reason,
  diagnosisGroup,
  effectiveOn,
  requires,
  terms = {},
}: Omit<Bulletin, 'synthetic'>): Rule {
  const scope = {
    ...(payer && { payer }),
    ...(diagnosisGroup && { diagnosisGroup }),
    ...(reason && { reason, stages: ['appeal' as const] }),
    ...terms.scope,
  };
  const needs = { allOf: requires.documents, anyOf: terms.anyOf ?? [], measures: requires.measures };
  const rule = newRule(scope, needs, `required by the payer's bulletin of ${formatDay(effectiveOn)}`, terms.lifts);
  const period = { effectiveFrom: effectiveOn, effectiveUntil: terms.effectiveUntil };
  return { ...rule, ...period, id: `${rule.id.slice(0, MAX_ID_STEM)}-${id}`, bulletin: id };
}

/** A rule stored by version 0.1.0 does not name its bulletin, and is known by the id and the day that it was given. */
export function comesFrom(rule: Rule, { id, payer, diagnosisGroup, effectiveOn, requires }: Bulletin): boolean {
  if (rule.bulletin) return rule.bulletin === id;
  const scope = { payer: payer ?? undefined, diagnosisGroup: diagnosisGroup ?? undefined };
  const needs = { allOf: requires.documents, measures: requires.measures };
  return rule.effectiveFrom === effectiveOn && rule.id === newRule(scope, needs, '').id;
}
