import { groupBy } from '@shared/group-by';
import { batchesOf } from '../../platform/database/batches';
import type { Change } from '../../platform/database/change';
import { note, noted } from '../../platform/database/upkeep';
import { CasesInHand } from './cases-in-hand';
import { keysUnder, loadCases } from './find-case';
import { casesInUse, removeCases } from './merge-cases';
import { saveCases } from './save-cases';

/** Works cases out again from what the ledger now holds, after a change that did not go through them. */
async function rework(change: Change, caseIds: string[]): Promise<void> {
  for (const ids of batchesOf([...new Set(caseIds)])) {
    const cases = await loadCases(change.db, change.actor.desk, ids);
    const hand = new CasesInHand(change.db, change.actor.desk);
    const inHand = cases.map((found) => hand.add({ ...found }, found));
    for (const held of inHand) if (hand.heldAs(held.now.id) === held) await hand.change(held, []);
    await saveCases(change, hand.changed());
  }
}

/** For whichever of these claims the desk has a case, after their outcomes have changed. */
export async function reworkClaims(change: Change, claimKeys: string[]): Promise<void> {
  for (const batch of batchesOf(claimKeys)) {
    const keys = await keysUnder(change.db, change.actor.desk, batch).execute();
    await rework(
      change,
      keys.map(({ case_id }) => case_id),
    );
  }
}

/** Takes back the events of an import, and the cases on which nothing else has happened. */
export async function dropImportedEvents(change: Change, importId: string): Promise<void> {
  const { db } = change;
  const rows = await db.deleteFrom('case_events').where('import_id', '=', importId).returning('case_id').execute();
  for (const ids of batchesOf([...new Set(rows.map(({ case_id }) => case_id))])) {
    const kept = await casesInUse(db, ids);
    await rework(change, ids);
    await removeCases(
      db,
      ids.filter((id) => !kept.has(id)),
    );
  }
  await change.announce('cases');
}

/** A migration gives old cases their events, and leaves what follows from them to today's code. */
export async function reworkMigrated(change: Change): Promise<void> {
  if (!(await noted(change.db, 'hasMigratedCases'))) return;
  const rows = await change.db.selectFrom('cases').select(['id', 'desk']).execute();
  for (const [desk, own] of groupBy(rows, (row) => row.desk))
    await rework(
      change.atDesk(desk),
      own.map(({ id }) => id),
    );
  await note(change.db, 'hasMigratedCases', false);
}
