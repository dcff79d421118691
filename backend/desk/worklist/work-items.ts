import type { WorkItem } from '@shared/claims/work/work-item';
import type { Day } from '@shared/text/dates';
import type { Result } from '@shared/vocabulary/claim-terms';
import { sql } from 'kysely';
import { outcomesAsOf } from '../../memory/records/outcome-rows';
import type { Db } from '../../platform/database/connect';
import type { WorkRow } from '../../platform/database/tables/worklist';
import { claimOf } from '../cases/find-case';
import { notesOf } from './work-rows';

type Pattern = Pick<WorkItem, 'payer' | 'reason' | 'diagnosisGroup'>;

const keyOf = ({ payer, reason, diagnosisGroup }: Pattern) => `${payer} ${reason} ${diagnosisGroup}`;

/** Each pattern is sought in the index of outcomes, so the rest of the history is never read. */
async function recordsOf(db: Db, patterns: Pattern[], today: Day): Promise<(pattern: Pattern) => WorkItem['record']> {
  const distinct = [...new Map(patterns.map((pattern) => [keyOf(pattern), pattern])).values()];
  const values = distinct.map(({ payer, reason, diagnosisGroup }) => sql`(${payer}, ${reason}, ${diagnosisGroup})`);
  const { rows } = await sql<Pattern & { result: Result; claims: number }>`
    with sought (payer, reason, illness) as (values ${sql.join(values)})
    select sought.payer, sought.reason, illness as "diagnosisGroup", result, count(*) as claims
    from sought cross join (${outcomesAsOf(db, today).select(['payer', 'reason', 'diagnosis_group', 'result'])}) as decided
    where decided.payer = sought.payer and decided.reason = sought.reason and diagnosis_group is not distinct from illness
    group by 1, 2, 3, 4
  `.execute(db);
  const claims = new Map(rows.map((row) => [`${keyOf(row)} ${row.result}`, row.claims]));
  return (pattern) => {
    const count = (result: Result) => claims.get(`${keyOf(pattern)} ${result}`) ?? 0;
    return { proofCount: count('overturned'), partialCount: count('partial'), lossCount: count('rejected') };
  };
}

type Running = Pick<WorkRow, 'clock' | 'started_ms' | 'due_ms' | 'stated'>;

function deadlineOf({ clock, started_ms: started, due_ms: due, stated }: Running): WorkItem['deadline'] {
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
    .selectAll('cases')
    .select(['reason', 'state', 'turn', 'closed', 'owner_id', 'at_stake_paise', 'numbers'])
    .select(['clock', 'started_ms', 'due_ms', 'stated'])
    .where('case_id', 'in', caseIds)
    .execute();
  const notes = await notesOf(db, caseIds);
  const byId = new Map(rows.map((row) => [row.id, row]));
  const items = caseIds
    .flatMap((id) => byId.get(id) ?? [])
    .map((row) => {
      const { claimNumber, otherNumbers, patientName, policyNumber, ipNumber, payer, diagnosisGroup } = claimOf(row);
      const { id: caseId, reason, state, turn } = row;
      return {
        caseId,
        claimNumber,
        otherNumbers,
        patientName,
        policyNumber,
        payer,
        reason,
        diagnosisGroup,
        state,
        turn,
        ipNumber,
        searchKeys: row.numbers,
        closed: row.closed === 1,
        ownerId: row.owner_id,
        atStakePaise: row.at_stake_paise,
        deadline: deadlineOf(row),
        notes: notes(caseId),
      };
    });
  if (items.length === 0) return [];
  const recordOf = await recordsOf(db, items, today);
  return items.map((item) => ({ ...item, record: recordOf(item) }));
}
