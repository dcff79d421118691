import type { Item } from '@shared/rules/item';
import { type Day, dayOf } from '@shared/text/dates';
import type { Payer } from '@shared/vocabulary/payers';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';

export interface BlockedPacket {
  caseId: string | null;
  claimNumber: string | null;
  payer: Payer | null;
  on: Day;
  claimedPaise: number | null;
  missing: Item[];
  /** What the guard saw next. */
  fate: 'completed' | 'overridden' | null;
}

/**
 * Each packet that the guard stopped, the newest first. A clerk may press Submit several times, so blocks count once
 * until the packet is sent. A new claim has no number yet, and is known by who sends it, where and on which day.
 */
export async function blockedPacketsOf(db: Db, desk: string): Promise<BlockedPacket[]> {
  const checks = await db
    .selectFrom('checks')
    .select(['at', 'by', 'portal', 'outcome', 'verdict', 'missing', 'stage', 'payer', 'diagnosis_group'])
    .select(['case_id', 'claim_number', 'claim_key', 'claimed_paise'])
    .where('desk', '=', desk)
    .where('outcome', 'in', ['blocked', 'waived', 'sent', 'cleared'])
    .orderBy('at')
    .execute();
  const packets: BlockedPacket[] = [];
  const unsent = new Map<string, BlockedPacket>();
  for (const check of checks) {
    const { payer, stage, outcome, claim_number: claimNumber, claimed_paise: claimedPaise } = check;
    const on = dayOf(new Date(check.at));
    const key = `${[payer, stage, check.claim_key ?? [check.by, check.portal, on, check.diagnosis_group, claimedPaise]]}`;
    const packet = unsent.get(key);
    if (packet) {
      packet.caseId ??= check.case_id;
      if (outcome === 'blocked') continue;
      packet.fate ??= outcome === 'waived' || check.verdict === 'block' ? 'overridden' : 'completed';
      if (outcome !== 'waived') unsent.delete(key);
    } else if (outcome === 'blocked') {
      const missing = fromJson(check.missing);
      const blocked = { caseId: check.case_id, claimNumber, payer, on, claimedPaise, missing, fate: null };
      packets.push(blocked);
      unsent.set(key, blocked);
    }
  }
  return packets.reverse();
}
