import { type PortalProfile, withTeaching } from '../reading/profile';
import type { Rule } from './rule';

/** What one version of a desk's rule repo holds. */
export interface RuleSet {
  rules: Rule[];
  profiles: PortalProfile[];
}

/** One change to a rule set, as it is proposed and approved. */
export type Patch =
  | { action: 'put_rule'; rule: Rule }
  | { action: 'remove_rule'; ruleId: string }
  | { action: 'put_profile'; profile: PortalProfile }
  | ({ action: 'remove_profile' } & Pick<PortalProfile, 'origin' | 'layout'>);

/** What a patch is about. Two open proposals never share a rule, but several people may teach one portal. */
export function subjectOf(patch: Patch): string {
  if (patch.action === 'put_profile') return `profile:${patch.profile.origin}`;
  if (patch.action === 'remove_profile') return `profile:${patch.origin} ${patch.layout}`;
  return `rule:${patch.action === 'put_rule' ? patch.rule.id : patch.ruleId}`;
}

export function titleOf(patch: Patch): string {
  if (patch.action === 'put_profile') return `Teaching of ${patch.profile.origin}`;
  if (patch.action === 'remove_profile') return `Remove a teaching of ${patch.origin}`;
  return patch.action === 'put_rule' ? patch.rule.title : `Remove the rule ${patch.ruleId}`;
}

const put = (rules: Rule[], rule: Rule): Rule[] =>
  rules.some(({ id }) => id === rule.id)
    ? rules.map((other) => (other.id === rule.id ? rule : other))
    : [...rules, rule];

export function applyPatch({ rules, profiles }: RuleSet, patch: Patch): RuleSet {
  switch (patch.action) {
    case 'put_rule':
      return { profiles, rules: put(rules, patch.rule) };
    case 'remove_rule':
      return { profiles, rules: rules.filter(({ id }) => id !== patch.ruleId) };
    case 'put_profile':
      return { rules, profiles: withTeaching(profiles, patch.profile) };
    case 'remove_profile':
      return {
        rules,
        profiles: profiles.filter(({ origin, layout }) => origin !== patch.origin || layout !== patch.layout),
      };
  }
}
