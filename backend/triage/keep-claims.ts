import { randomUUID } from 'node:crypto';
import { type FiledClaim, SECOND_MARKS, TIES, type Verdict } from '@shared/triage/marks/filed-claim';
import { markStale } from '../memory/outbox/outbox';
import { claimMemoryId, verdictMemoryId } from '../memory/outbox/triage-documents';
import { batchesOf } from '../platform/database/batches';
import type { Change } from '../platform/database/change';
import { toJson } from '../platform/database/tables/json';
import { claimIdOf } from './claim-rows';

const LOOKED_UP = new Set([...Object.keys(TIES), ...Object.values(SECOND_MARKS), 'pair']);

/** Writes claims to the ledger, in place of any under the same numbers, and queues them for Hindsight. */
export async function keepClaims(change: Change, claims: FiledClaim[], alike: string[] = []): Promise<void> {
  const { db, actor } = change;
  for (const batch of batchesOf(claims)) {
    const filed = batch.map((claim) => ({ claim, id: claimIdOf(actor.desk, claim.claimNumber) }));
    const ids = filed.map(({ id }) => id);
    const rows = filed.map(({ id, claim }) => ({
      ...{ id, audit_id: randomUUID(), desk: actor.desk, intimated_on: claim.intimatedOn },
      ...{ claim: toJson(claim), alike: toJson(alike) },
    }));
    await db
      .insertInto('triage_claims')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet(({ ref }) => ({
          intimated_on: ref('excluded.intimated_on'),
          claim: ref('excluded.claim'),
          alike: ref('excluded.alike'),
        })),
      )
      .execute();

    await db.deleteFrom('triage_marks').where('claim_id', 'in', ids).execute();
    const marks = filed.flatMap(({ id, claim }) =>
      Object.entries(claim.marks)
        .filter(([kind]) => LOOKED_UP.has(kind))
        .map(([, mark]) => ({ mark, intimated_on: claim.intimatedOn, claim_id: id })),
    );
    for (const some of batchesOf(marks)) await db.insertInto('triage_marks').values(some).execute();
    await markStale(change, ids.map(claimMemoryId));
  }
}

/** A claim has one verdict. `found` is left out for one that came in a file, and so is no investigator's own. */
export async function keepVerdict(
  change: Change,
  claimNumber: string,
  verdict: Verdict,
  found?: { note: string | null },
) {
  const id = claimIdOf(change.actor.desk, claimNumber);
  await change.db
    .updateTable('triage_claims')
    .set({
      decision: verdict.decision,
      closed_on: verdict.closedOn,
      decided_by: found ? change.actor.name : null,
      note: found?.note ?? null,
    })
    .where('id', '=', id)
    .execute();
  await markStale(change, [verdictMemoryId(id)]);
}
