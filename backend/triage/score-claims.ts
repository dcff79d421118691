import type { Day } from '@shared/text/dates';
import { type Assessment, assess } from '@shared/triage/assess';
import type { FiledClaim } from '@shared/triage/marks/filed-claim';
import { PERSONAL } from '@shared/triage/signs/kinship';
import { MAX_STEPS } from '@shared/triage/signs/personal';
import { batchesOf } from '../platform/database/batches';
import type { Change } from '../platform/database/change';
import type { Db } from '../platform/database/connect';
import { fromJson } from '../platform/database/tables/json';
import type { ClaimRow } from '../platform/database/tables/triage';
import { openRows } from './claim-rows';
import { ledgerHistory } from './ledger-history';

/** Ties that hardly anyone shares by chance. A verdict travels along these as far as the scorer looks. */
const CLOSE_TIES = [...PERSONAL, 'secondPhone'] as const;
const MAX_FOLLOWED = 50;

export const assessOn = (db: Db, desk: string, on: Day, claim: FiledClaim, alike: string[]): Promise<Assessment> =>
  assess(claim, ledgerHistory(db, { desk, on, claimNumber: claim.claimNumber, alike }));

export const assessRow = (db: Db, on: Day, { desk, claim, alike }: ClaimRow): Promise<Assessment> =>
  assessOn(db, desk, on, fromJson(claim), fromJson(alike));

/** Scores kept claims as of today, for the queue's order. Returns how many scores moved. */
export async function scoreAgain(change: Change, rows: ClaimRow[]): Promise<number> {
  let moved = 0;
  for (const row of rows) {
    const { withMemory } = await assessRow(change.db, change.today, row);
    await change.db.updateTable('triage_claims').set({ score: withMemory.score }).where('id', '=', row.id).execute();
    if (withMemory.score !== row.score) moved++;
  }
  return moved;
}

/** The open claims whose scores may rest on this one: by any mark, by its story, or through a closely tied claim. */
export async function openClaimsLinkedTo({ db, actor, today }: Change, row: ClaimRow): Promise<ClaimRow[]> {
  const claim = fromJson(row.claim);
  const history = ledgerHistory(db, { desk: actor.desk, on: today, claimNumber: claim.claimNumber, alike: [] });
  const closeMarks = ({ marks }: FiledClaim) => CLOSE_TIES.flatMap((kind) => marks[kind] ?? []);
  for (let step = 0; step < MAX_STEPS; step++)
    for (const mark of [claim, ...history.seen().slice(0, MAX_FOLLOWED)].flatMap(closeMarks))
      await history.sharing(mark, MAX_FOLLOWED);
  const marks = new Set([...Object.values(claim.marks), ...history.seen().flatMap(closeMarks)]);

  const open = openRows(db, actor.desk).selectAll().where('id', '!=', row.id);
  const found = await open.where('alike', 'like', `%${JSON.stringify(row.id)}%`).execute();
  for (const some of batchesOf([...marks])) {
    const marked = db.selectFrom('triage_marks').select('claim_id').where('mark', 'in', some);
    found.push(...(await open.where('id', 'in', marked).execute()));
  }
  return [...new Map(found.map((one) => [one.id, one])).values()];
}
