import { markStale } from '../memory/outbox/outbox';
import { claimMemoryId, verdictMemoryId } from '../memory/outbox/triage-documents';
import type { Change } from '../platform/database/change';
import { fromJson, toJson } from '../platform/database/tables/json';
import { findRow } from './claim-rows';
import { openClaimsLinkedTo, scoreAgain } from './score-claims';

/**
 * Removes one claim of the actor's desk from triage: its marks, its verdict, its copies in Hindsight and its part in
 * other claims' scores. Resolves to whether there was one. The caller writes the audit entry.
 */
export async function eraseTriageClaim(change: Change, claimNumber: string): Promise<boolean> {
  const { db, actor } = change;
  const row = await findRow(db, actor.desk, claimNumber);
  if (!row) return false;
  const linked = await openClaimsLinkedTo(change, row);
  await db.deleteFrom('triage_marks').where('claim_id', '=', row.id).execute();
  await db.deleteFrom('triage_claims').where('id', '=', row.id).execute();
  const pointing = db.selectFrom('triage_claims').select(['id', 'alike']).where('alike', 'like', `%${row.id}%`);
  for (const { id, alike } of await pointing.execute()) {
    const rest = fromJson(alike).filter((other) => other !== row.id);
    await db
      .updateTable('triage_claims')
      .set({ alike: toJson(rest) })
      .where('id', '=', id)
      .execute();
  }
  await markStale(change, [claimMemoryId(row.id), verdictMemoryId(row.id)]);
  await scoreAgain(change, linked);
  await change.announce('triage');
  return true;
}
