import { effectOf } from '@shared/rules/backtest';
import type { Packet } from '@shared/rules/packet';
import { applyPatch, type Patch, type RuleSet } from '@shared/rules/patch';
import type { Rule } from '@shared/rules/rule';
import { changesBetween } from '@shared/rules/rule-changes';
import canonicalize from 'canonicalize';

const sorted = (list: readonly string[] | undefined) => list?.toSorted();

/** What a rule does, whatever it is called. */
export const meaningOf = ({ id: _, title: __, why: ___, bulletin: ____, scope, requires, ...rest }: Rule) =>
  canonicalize({
    ...rest,
    scope: { ...scope, stages: sorted(scope.stages) },
    requires: { ...requires, allOf: sorted(requires.allOf), anyOf: sorted(requires.anyOf) },
  });

/** Why a patch may not be applied to these rules, or `null`. `packet` is the one that prompted it. */
export function faultOf(patch: Patch, current: RuleSet, packet: Packet | null): string | null {
  if (changesBetween(current, applyPatch(current, patch)).length === 0) {
    return patch.action.startsWith('remove') ? 'That is no longer in force.' : 'That is already in force.';
  }
  if (patch.action !== 'put_rule') return null;
  const twin = current.rules.find((rule) => rule.id !== patch.rule.id && meaningOf(rule) === meaningOf(patch.rule));
  if (twin) return `The rule "${twin.title}" already says that.`;
  if (packet && effectOf(patch, current.rules)({ packet, valuesKnown: true }) === 0) {
    return 'This rule would make no difference to the packet that prompted it. Check what it covers and asks for.';
  }
  return null;
}
