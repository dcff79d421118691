import type { Appeal } from '@shared/api/appeals';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import type { AppealRow } from '../../platform/database/tables/letters';
import { Refusal } from '../../platform/refusal';

const toAppeal = (row: AppealRow): Appeal => ({
  id: row.id,
  kind: row.kind,
  reason: row.reason,
  state: row.state,
  text: row.text,
  contestedPaise: row.contested_paise,
  enclosures: fromJson(row.enclosures),
  review: fromJson(row.review),
  overrideReason: row.override_reason,
  writtenBy: row.written_by,
  writtenAt: row.written_at,
  decidedBy: row.decided_by,
  note: row.note,
  sentOn: row.sent_on,
});

const ofCase = (db: Db, caseId: string) =>
  db.selectFrom('appeals').selectAll().where('case_id', '=', caseId).orderBy('written_at', 'desc');

export const appealsOf = async (db: Db, caseId: string): Promise<Appeal[]> =>
  (await ofCase(db, caseId).execute()).map(toAppeal);

export const findAppeal = (db: Db, desk: string, id: string): Promise<AppealRow> =>
  db
    .selectFrom('appeals')
    .selectAll()
    .where((row) => row.and({ id, desk }))
    .executeTakeFirstOrThrow(() => new Refusal(404, 'That letter is no longer there. Someone may have reopened it.'));

export async function draftsAwaitingReview(db: Db, desk: string) {
  const rows = await db
    .selectFrom('appeals')
    .innerJoin('cases', 'cases.id', 'appeals.case_id')
    .select([
      'appeals.id',
      'case_id as caseId',
      'written_by as by',
      'written_at as at',
      'claim_key',
      'override_reason',
      'review',
    ])
    .where('appeals.desk', '=', desk)
    .where('state', '=', 'in_review')
    .orderBy('written_at')
    .execute();
  return rows.map(({ claim_key, override_reason, review, ...waiting }) => ({
    ...waiting,
    text: `${claim_key}: ${override_reason ? `asks to override a veto. “${override_reason}”` : fromJson(review).summary}`,
  }));
}
