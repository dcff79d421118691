import type { Packet } from '@shared/rules/packet';
import type { Change } from '../../platform/database/change';
import { propose } from '../../rules/proposals';
import { stopsByRule } from '../../rules/rule-records';
import { findVersion } from '../../rules/versions';

const MIN_OVERRIDES = 3;
const MIN_SHARE_OVERRIDDEN = 0.5;

/** Proposes a warning in place of a block that clerks keep overriding. `packet` is the one that was just let through. */
export async function proposeFromOverrides(change: Change, { packet }: { packet: Packet }): Promise<void> {
  const { desk } = change.actor;
  const stops = await stopsByRule(change.db, desk);
  for (const rule of (await findVersion(change.db, desk)).rules) {
    const { blocked, overridden } = stops.get(rule.id) ?? {};
    if (!blocked || !overridden || rule.severity !== 'block') continue;
    if (overridden.size < Math.max(MIN_OVERRIDES, blocked.size * MIN_SHARE_OVERRIDDEN)) continue;
    await propose(change, {
      patch: { action: 'put_rule', rule: { ...rule, severity: 'warn' } },
      source: 'overrides',
      why: `Clerks sent ${overridden.size} of the ${Math.max(blocked.size, overridden.size)} packets that it stopped all the same.`,
      claimNumbers: [...overridden].map(([id, { claimNumber }]) => claimNumber ?? `no number (${id.slice(-8)})`),
      packet,
    });
  }
}
