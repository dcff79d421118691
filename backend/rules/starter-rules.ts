import { ruleSchema } from '@shared/rules/rule-schema';
import starters from '../../seeds/starter-rules.json' with { type: 'json' };
import type { Change } from '../platform/database/change';
import { writeVersion } from './write-version';

export const STARTER_RULES = starters.map((rule) => ruleSchema.parse(rule));

export const startRulebook = (change: Change, desk: string): Promise<void> =>
  writeVersion(change, desk, 1, { rules: STARTER_RULES, profiles: [] }, 'Starter rules');
