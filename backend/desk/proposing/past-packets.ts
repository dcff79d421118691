import type { Claim } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { paiseAtStake } from '@shared/claims/contested';
import type { PastPacket } from '@shared/rules/backtest';
import type { Enclosed, Packet } from '@shared/rules/packet';
import { packetOf, packetOfKinds } from '@shared/rules/packet';
import type { Payer } from '@shared/vocabulary/payers';
import { type OutcomeRow, outcomesOfDesk } from '../../memory/records/outcome-rows';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import { casesOf, claimOf } from '../cases/find-case';

/** How many of the latest cases, and as many of the latest outcomes, a backtest looks at. */
const MAX_LOOKED_AT = 5_000;

interface Wanted {
  desk: string;
  payer?: Payer;
  claimNumber?: string;
}

/**
 * The desk's own packets, newest first. For each claim the best record is used: what the guard saw sent, else what the
 * portal lists, else the papers of its appeal in the history.
 */
export async function pastPackets(db: Db, { desk, payer, claimNumber }: Wanted): Promise<PastPacket[]> {
  const wanted = { payer, claim_key: claimNumber && claimKey(claimNumber) };
  const cases = await casesOf(db, desk)
    .where((row) => row.and(wanted))
    .orderBy('opened_at', 'desc')
    .limit(MAX_LOOKED_AT)
    .execute();
  const outcomes = await outcomesOfDesk(db, desk)
    .selectAll()
    .where((row) => row.and(wanted))
    .orderBy('decided_on', 'desc')
    .limit(MAX_LOOKED_AT)
    .execute();

  const keyOf = (row: { payer: Payer; claim_key: string }) => `${row.payer} ${row.claim_key}`;
  const unseen = new Map(outcomes.map((row) => [keyOf(row), row]));
  const packets: PastPacket[] = [];
  for (const batch of batchesOf(cases)) {
    const sent = await sentFor(db, batch);
    for (const row of batch) {
      const claim = claimOf(row);
      const own = sent(row.id, claim);
      const fate = fateOf(claim, unseen.get(keyOf(row)));
      if (own.length > 0) unseen.delete(keyOf(row));
      const ids = { claimNumber: claim.claimNumber ?? row.claim_key, caseId: row.id };
      packets.push(...own.map((packet) => ({ ...ids, packet, valuesKnown: true, ...fate })));
    }
  }
  return [...packets, ...[...unseen.values()].flatMap(packetOfOutcome)];
}

/** Looks up the packets of these cases: the first that was sent at each stage, or else the papers that the portal lists. */
async function sentFor(db: Db, cases: { id: string }[]) {
  const ids = cases.map(({ id }) => id);
  const checks = db.selectFrom('checks').select(['case_id', 'stage', 'packet']).where('case_id', 'in', ids);
  const sent = new Map<string | null, Map<string, Packet>>();
  for (const { case_id, stage, packet } of await checks.where('outcome', '=', 'sent').orderBy('at', 'desc').execute()) {
    sent.set(case_id, (sent.get(case_id) ?? new Map()).set(stage, fromJson(packet)));
  }
  const listed = new Map<string, Enclosed[]>();
  for (const row of await db.selectFrom('enclosures').selectAll().where('case_id', 'in', ids).execute()) {
    const enclosure = fromJson(row.enclosure);
    if (enclosure.source !== 'dropped') listed.set(row.case_id, [...(listed.get(row.case_id) ?? []), enclosure]);
  }
  return (id: string, claim: Claim): Packet[] => {
    const [seen, papers] = [sent.get(id), listed.get(id)];
    if (seen) return [...seen.values()];
    return papers ? [packetOf(claim, papers)] : [];
  };
}

/** A claim that had to be appealed was denied, even if it has been paid since. */
function fateOf(claim: Claim, appealed: OutcomeRow | undefined): Pick<PastPacket, 'fate' | 'paise'> {
  if (appealed) return { fate: 'denied', paise: appealed.claimed_paise };
  if (claim.status === 'approved') return { fate: 'paid', paise: claim.claimedPaise };
  if (claim.status === null || claim.status === 'pending') return { fate: 'undecided', paise: claim.claimedPaise };
  return { fate: 'denied', paise: paiseAtStake(claim) };
}

function packetOfOutcome(row: OutcomeRow): PastPacket[] {
  const kinds = fromJson(row.documents);
  if (kinds.length === 0) return [];
  const { payer, diagnosis_group: diagnosisGroup, claim_type: claimType, claimed_paise: paise } = row;
  const packet = packetOfKinds({ payer, diagnosisGroup, claimType, claimedPaise: paise }, kinds);
  const fate = row.result === 'rejected' ? 'denied' : 'paid';
  return [{ claimNumber: row.claim_number, packet, fate, paise, valuesKnown: false }];
}
