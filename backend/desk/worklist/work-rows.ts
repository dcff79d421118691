import { CLOCKS } from '@shared/claims/work/clocks';
import type { WorkItem } from '@shared/claims/work/work-item';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import type { WorkRow } from '../../platform/database/tables/worklist';

export const findWork = (db: Db, caseId: string) => db.selectFrom('work').selectAll().where('case_id', '=', caseId);

/** Adds the two columns that place a case on the list. */
function placed(row: Omit<WorkRow, 'waits_on' | 'next_ms'>): WorkRow {
  const waitsOn = row.clock && !row.closed ? CLOCKS[row.clock].on : null;
  const next = Math.min((waitsOn && row.due_ms) ?? Infinity, row.remind_ms ?? Infinity);
  return Object.assign(row, { waits_on: waitsOn, next_ms: next === Infinity ? null : next });
}

export async function saveWork({ db, at }: Change, given: Omit<WorkRow, 'waits_on' | 'next_ms' | 'changed_at'>[]) {
  await db
    .deleteFrom('work')
    .where(
      'case_id',
      'in',
      given.map(({ case_id }) => case_id),
    )
    .execute();
  await db
    .insertInto('work')
    .values(given.map((row) => placed(Object.assign({}, row, { changed_at: at }))))
    .execute();
}

export async function notesOf(db: Db, caseIds: string[]): Promise<(caseId: string) => WorkItem['notes']> {
  const rows = await db.selectFrom('notes').selectAll().where('case_id', 'in', caseIds).orderBy('position').execute();
  return (caseId) =>
    rows
      .filter((row) => row.case_id === caseId)
      .map(({ id, by, at, text, remind_on }) => ({ id, by, at, text, remindOn: remind_on }));
}
