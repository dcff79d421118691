import type { PortalProfile } from '../reading/profile';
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
  | { action: 'put_profile'; profile: PortalProfile };

/** What a patch is about. Two open proposals never share a subject. */
export function subjectOf(patch: Patch): string {
  if (patch.action === 'put_profile') return `profile:${patch.profile.origin}`;
  return `rule:${patch.action === 'put_rule' ? patch.rule.id : patch.ruleId}`;
}

export function titleOf(patch: Patch): string {
  if (patch.action === 'put_profile') return `Portal profile for ${patch.profile.origin}`;
  return patch.action === 'put_rule' ? patch.rule.title : `Remove the rule ${patch.ruleId}`;
}

function put<Entry>(entries: Entry[], entry: Entry, isSame: (other: Entry) => boolean): Entry[] {
  return entries.some(isSame) ? entries.map((other) => (isSame(other) ? entry : other)) : [...entries, entry];
}

export function applyPatch({ rules, profiles }: RuleSet, patch: Patch): RuleSet {
  switch (patch.action) {
    case 'put_rule':
      return { profiles, rules: put(rules, patch.rule, ({ id }) => id === patch.rule.id) };
    case 'remove_rule':
      return { profiles, rules: rules.filter(({ id }) => id !== patch.ruleId) };
    case 'put_profile':
      return { rules, profiles: put(profiles, patch.profile, ({ origin }) => origin === patch.profile.origin) };
  }
}
