import type { WorkItem } from '@shared/api/worklist';
import type { Day } from '@shared/claims/dates';
import type { Result } from '@shared/history/outcome';
import { toCase } from '../cases/find-case';
import { batchesOf } from '../database/batches';
import type { Db } from '../database/connect';
import { outcomesAsOf } from '../history/outcome-rows';
import type { WorkRow } from './tables';
import { notesOf } from './work-rows';

type Pattern = Pick<WorkItem, 'payer' | 'reason' | 'diagnosisGroup'>;

const keyOf = ({ payer, reason, diagnosisGroup }: Pattern) => `${payer} ${reason} ${diagnosisGroup}`;

/** SQLite joins at most 500 selects into one. */
const PATTERNS_PER_QUERY = 100;

/** Each pattern is sought in the index of outcomes, so the rest of the history is never read. */
async function recordsOf(db: Db, patterns: Pattern[], today: Day): Promise<(pattern: Pattern) => WorkItem['record']> {
  const queries = [...new Map(patterns.map((pattern) => [keyOf(pattern), pattern]))].flatMap(
    ([key, { payer, reason, diagnosisGroup }]) =>
      reason
        ? outcomesAsOf(db, today)
            .select(({ fn, cast, val }) => [
              cast<string>(val(key), 'text').as('key'),
              'result',
              fn.countAll<number>().as('claims'),
            ])
            .where((row) => row.and({ payer, reason }))
            .where('diagnosis_group', diagnosisGroup === null ? 'is' : '=', diagnosisGroup)
            .groupBy('result')
        : [],
  );
  const claims = new Map<string, number>();
  for (const batch of batchesOf(queries, PATTERNS_PER_QUERY)) {
    const counts = await batch.reduce((all, query) => all.unionAll(query)).execute();
    for (const row of counts) claims.set(`${row.key} ${row.result}`, row.claims);
  }
  return (pattern) => {
    const count = (result: Result) => claims.get(`${keyOf(pattern)} ${result}`) ?? 0;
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
  const notes = await notesOf(db, caseIds);
  const items = rows
    .sort((a, b) => caseIds.indexOf(a.id) - caseIds.indexOf(b.id))
    .map((row) => {
      const { claimNumber, patientName, policyNumber, payer, diagnosisGroup } = toCase(row).claim;
      const { id: caseId, reason, state, turn } = row;
      return {
        ...{ caseId, claimNumber, patientName, policyNumber, payer, reason, diagnosisGroup, state, turn },
        closed: row.closed === 1,
        ownerId: row.owner_id,
        atStakePaise: row.at_stake_paise,
        deadline: deadlineOf(row),
        notes: notes(caseId),
      };
    });
  const recordOf = await recordsOf(db, items, today);
  return items.map((item) => ({ ...item, record: recordOf(item) }));
}
