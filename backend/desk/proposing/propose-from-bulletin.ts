import type { Bulletin } from '@shared/history/bulletin';
import { comesFrom, ruleOfBulletin } from '@shared/rules/bulletin-rule';
import type { Patch } from '@shared/rules/patch';
import { ruleSchema } from '@shared/rules/rule-schema';
import { formatDay } from '@shared/text/dates';
import { withdrawBulletin } from '../../memory/records/bulletins';
import type { Change } from '../../platform/database/change';
import { lapseProposals } from '../../rules/decisions';
import { propose } from '../../rules/proposals';
import { findVersion } from '../../rules/versions';

const proposeFor = (change: Change, patch: Patch, why: string) =>
  propose(change, { patch, why, source: 'bulletin', claimNumbers: [] });

/** Proposes that packets meet a bulletin at the door, unless it makes no rule, as when it asks for nothing. */
export async function proposeFromBulletin(change: Change, bulletin: Omit<Bulletin, 'synthetic'>): Promise<void> {
  const rule = ruleOfBulletin(bulletin);
  if (!ruleSchema.safeParse(rule).success) return;
  await lapseProposals(
    change,
    (patch) => patch.action === 'remove_rule' && patch.ruleId === rule.id,
    'Its bulletin was added again.',
  );
  await proposeFor(
    change,
    { action: 'put_rule', rule },
    `The payer's bulletin of ${formatDay(bulletin.effectiveOn)} says so.`,
  );
}

/** What the bulletin proposed lapses, and the removal of each rule that came from it is proposed. */
export async function withdrawWithRules(change: Change, id: string): Promise<void> {
  const bulletin = await withdrawBulletin(change, id);
  if (!bulletin) return;
  const why = `The bulletin of ${formatDay(bulletin.effectiveOn)} was withdrawn.`;
  await lapseProposals(change, (patch) => patch.action === 'put_rule' && comesFrom(patch.rule, bulletin), why);
  for (const rule of (await findVersion(change.db, change.actor.desk)).rules)
    if (comesFrom(rule, bulletin)) await proposeFor(change, { action: 'remove_rule', ruleId: rule.id }, why);
}
