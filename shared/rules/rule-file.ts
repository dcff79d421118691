import { describeRule } from './describe-rule';
import type { RuleSet } from './patch';

/** The first is written, and all are read. Version 2 added conditions, which a reader of version 1 would not heed. */
export const RULE_FILE_FORMATS = ['claimshield-rules/2', 'claimshield-rules/1'] as const;

/** A version as a file that people can read, keep in git, and send to another desk. `says` is ignored on import. */
export const ruleFileOf = (version: number, { rules, profiles }: RuleSet): string =>
  `${JSON.stringify(
    {
      format: RULE_FILE_FORMATS[0],
      version,
      rules: rules.map((rule) => ({ says: describeRule(rule), ...rule })),
      profiles,
    },
    null,
    2,
  )}\n`;
