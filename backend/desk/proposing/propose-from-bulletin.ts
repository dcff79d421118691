import { describeRequirements } from '@shared/history/bulletin';
import { newRule } from '@shared/rules/new-rule';
import { formatDay } from '@shared/text/dates';
import type { NewBulletin } from '../../memory/records/bulletins';
import type { Change } from '../../platform/database/change';
import { propose } from '../../rules/proposals';

/** Proposes that packets meet a bulletin at the door. One that names no diagnosis covers too many claims to block. */
export async function proposeFromBulletin(change: Change, bulletin: NewBulletin): Promise<void> {
  const { payer, diagnosisGroup, effectiveOn, requires } = bulletin;
  if (requires.documents.length + requires.measures.length === 0) return;
  const notice = `the payer's bulletin of ${formatDay(effectiveOn)}`;
  const rule = newRule(
    { payer, diagnosisGroup: diagnosisGroup ?? undefined },
    { allOf: requires.documents, measures: requires.measures },
    `required by ${notice}`,
  );
  await propose(change, {
    patch: {
      action: 'put_rule',
      rule: { ...rule, severity: diagnosisGroup ? 'block' : 'warn', effectiveFrom: effectiveOn },
    },
    source: 'bulletin',
    why: `Required by ${notice}: ${describeRequirements(requires)}.`,
    claimNumbers: [],
  });
}
