import { describeRule } from './describe-rule';
import type { RuleSet } from './patch';

export const RULE_FILE_FORMAT = 'claimshield-rules/1';

/** A version as a file that people can read, keep in git, and send to another desk. `says` is ignored on import. */
export const ruleFileOf = (version: number, { rules, profiles }: RuleSet): string =>
  `${JSON.stringify(
    {
      format: RULE_FILE_FORMAT,
      version,
      rules: rules.map((rule) => ({ says: describeRule(rule), ...rule })),
      profiles,
    },
    null,
    2,
  )}\n`;
