import { checkPacket } from '@shared/rules/check-packet';
import { Rulebook } from '@shared/rules/rulebook';
import { waives } from '@shared/rules/waiver';
import { dayOf } from '@shared/text/dates';
import type { Db } from '../platform/database/connect';
import { fromJson } from '../platform/database/tables/json';
import { rulebookOfCheck } from './versions';

const MAX_CHECKS = 2_000;

/** The packets, each by its claim or else its check, that a rule blocked, and those of them that a clerk waived. */
export interface Stops {
  blocked: Set<string>;
  overridden: Map<string, { claimNumber: string | null }>;
}

/** By rule id, from the desk's latest checks. The log names the bundle of each, so a replay tells which rules spoke. */
export async function stopsByRule(db: Db, desk: string): Promise<Map<string, Stops>> {
  const checks = await db
    .selectFrom('checks')
    .select(['id', 'at', 'version', 'outcome', 'packet', 'waivers', 'claim_key', 'claim_number'])
    .where('desk', '=', desk)
    .where('outcome', 'in', ['blocked', 'waived'])
    .orderBy('at', 'desc')
    .limit(MAX_CHECKS)
    .execute();
  const rulebooks = new Map<number, Rulebook>();
  const byRule = new Map<string, Stops>();
  for (const { version, ...check } of checks) {
    if (version === null) continue;
    // A PC may name a version that a restored ledger no longer has.
    const rulebook =
      rulebooks.get(version) ?? (await rulebookOfCheck(db, desk, version).catch(() => new Rulebook(0, [])));
    rulebooks.set(version, rulebook);
    const packetId = check.claim_key ?? check.id;
    for (const finding of checkPacket(rulebook, fromJson(check.packet), dayOf(new Date(check.at))).findings) {
      if (finding.severity !== 'block') continue;
      const stops: Stops = byRule.get(finding.rule) ?? { blocked: new Set(), overridden: new Map() };
      byRule.set(finding.rule, stops);
      if (check.outcome === 'blocked' || check.claim_key) stops.blocked.add(packetId);
      if (check.outcome === 'waived' && fromJson(check.waivers).some((waiver) => waives(waiver, finding))) {
        stops.overridden.set(packetId, { claimNumber: check.claim_number });
      }
    }
  }
  return byRule;
}
