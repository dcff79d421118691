import type { Item } from '@shared/rules/item';
import { addDays, type Day, dayOf, endOfDay } from '@shared/text/dates';
import type { Payer } from '@shared/vocabulary/payers';
import { sql } from 'kysely';
import { batchesOf } from '../../platform/database/batches';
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

const READ = [
  ...(['at', 'by', 'portal', 'outcome', 'verdict', 'missing', 'stage', 'payer', 'diagnosis_group'] as const),
  ...(['case_id', 'claim_number', 'claim_key', 'claimed_paise'] as const),
];

/**
 * Each packet that the guard stopped, the newest first. A clerk may press Submit several times, so blocks count once
 * until the packet is sent. A new claim has no number yet, and is known by who sends it, where and on which day.
 */
export async function blockedPacketsOf(db: Db, desk: string): Promise<BlockedPacket[]> {
  const blocks = await db
    .selectFrom('checks')
    .select(READ)
    .where('desk', '=', desk)
    .where('outcome', '=', 'blocked')
    .execute();
  // Most packets were never blocked, and their checks are not read.
  const following = db
    .selectFrom('checks')
    .select(READ)
    .where('desk', '=', desk)
    .where(sql`outcome || ''`, 'in', ['waived', 'sent', 'cleared']);
  const checks = [...blocks];
  for (const keys of batchesOf([...new Set(blocks.flatMap(({ claim_key }) => claim_key ?? []))]))
    checks.push(...(await following.where('claim_key', 'in', keys).execute()));
  for (const day of new Set(blocks.flatMap(({ claim_key, at }) => (claim_key ? [] : dayOf(at))))) {
    const [after = '', until = ''] = [addDays(day, -1), day].map((one) => new Date(endOfDay(one)).toISOString());
    const thatDay = await following.where('at', '>', after).where('at', '<=', until).execute();
    checks.push(...thatDay.filter(({ claim_key }) => claim_key === null));
  }
  checks.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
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
