import type { WorkItem } from '@shared/api/worklist';
import type { Day } from '@shared/claims/dates';
import type { Result } from '@shared/history/outcome';
import { toCase } from '../cases/find-case';
import type { Db } from '../database/connect';
import { outcomesAsOf } from '../history/outcome-rows';
import type { WorkRow } from './tables';
import { notesOf } from './work-rows';

type Pattern = Pick<WorkItem, 'payer' | 'reason' | 'diagnosisGroup'>;

/** One query for the whole page, answered from the index of outcomes. */
async function recordsOf(db: Db, rows: WorkRow[], today: Day): Promise<(pattern: Pattern) => WorkItem['record']> {
  const reasons = [...new Set(rows.map(({ reason }) => reason ?? 'other'))];
  const counts = await outcomesAsOf(db, today)
    .select(({ fn }) => ['payer', 'reason', 'diagnosis_group', 'result', fn.countAll<number>().as('claims')])
    .where('payer', 'in', [...new Set(rows.map(({ payer }) => payer))])
    .where('reason', 'in', reasons)
    .groupBy(['payer', 'reason', 'diagnosis_group', 'result'])
    .execute();
  const claims = new Map(
    counts.map((row) => [`${row.payer} ${row.reason} ${row.diagnosis_group} ${row.result}`, row.claims]),
  );
  return ({ payer, reason, diagnosisGroup }) => {
    const count = (result: Result) => claims.get(`${payer} ${reason} ${diagnosisGroup} ${result}`) ?? 0;
    return { proofCount: count('overturned'), partialCount: count('partial'), lossCount: count('rejected') };
  };
}

function deadlineOf({ clock, started_ms: started, due_ms: due, stated }: WorkRow): WorkItem['deadline'] {
  if (clock === null || started === null || due === null) return null;
  return {
    clock,
    startedAt: new Date(started).toISOString(),
    dueAt: new Date(due).toISOString(),
    stated: stated === 1,
  };
}

/** These cases as the list shows them, in the order given. */
export async function itemsOf(db: Db, caseIds: string[], today: Day): Promise<WorkItem[]> {
  if (caseIds.length === 0) return [];
  const rows = await db
    .selectFrom('work')
    .innerJoin('cases', 'cases.id', 'work.case_id')
    .selectAll()
    .where('case_id', 'in', caseIds)
    .execute();
  const recordOf = await recordsOf(db, rows, today);
  const notes = await notesOf(db, caseIds);
  return rows
    .sort((a, b) => caseIds.indexOf(a.id) - caseIds.indexOf(b.id))
    .map((row) => {
      const { claimNumber, patientName, payer, diagnosisGroup } = toCase(row).claim;
      const pattern = { payer, reason: row.reason, diagnosisGroup };
      return {
        ...{ caseId: row.id, claimNumber, patientName, ...pattern, state: row.state, turn: row.turn },
        closed: row.closed === 1,
        ownerId: row.owner_id,
        atStakePaise: row.at_stake_paise,
        record: recordOf(pattern),
        deadline: deadlineOf(row),
        notes: notes(row.id),
      };
    });
}
