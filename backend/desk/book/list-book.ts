import { AGES, type Age } from '@shared/claims/book/ageing';
import { type BookFilter, type BookLine, NO_TPA } from '@shared/claims/book/book-line';
import { nameOfOwner } from '@shared/claims/work/edits';
import { dayOf } from '@shared/text/dates';
import { idsOf } from '@shared/vocabulary/catalogue';
import { type Expression, sql } from 'kysely';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import { claimOf } from '../cases/find-case';
import { dayNumber } from '../worklist/book-columns';
import { countedLately } from '../worklist/counted-lately';
import { type Passing, passing, showsAt, type Test } from '../worklist/filter-work';
import { staffOf } from '../worklist/staff';

/** Closing a case gives up its dispute, but not what was approved. */
export const DISPUTED = sql<number>`case when closed = 0 then disputed_paise else 0 end`;

export const ageAt = (today: number): Expression<Age> => {
  const steps = idsOf(AGES).flatMap((age) => {
    const { upTo } = AGES[age];
    return upTo === null ? [] : sql`when aged_day >= ${sql.lit(today - upTo)} then ${sql.lit(age)}`;
  });
  return sql`case ${sql.join(steps, sql` `)} when aged_day is not null then '181+' end`;
};

const moneyAt = (now: number): Record<NonNullable<BookFilter['money']>, Test> => ({
  owed: (row) => row('owed_paise', '>', 0),
  unsent: (row) => row('unsent', '=', 1),
  short: (row) => row('short_paise', '>', 0),
  disputed: (row) => row(DISPUTED, '>', 0),
  unknown: (row) => row('owed_paise', 'is', null),
  chase: (row) =>
    row.and([
      row('owed_paise', '>', 0).or(DISPUTED, '>', 0),
      row('waits_on', '=', 'desk').or(showsAt(now).payer_late(row)),
    ]),
});

async function matching(db: Db, desk: string, filter: BookFilter, now: Date): Promise<Passing> {
  const { show, tpa, stage, age, money } = filter;
  let cases = (await passing(db, desk, filter)).where(showsAt(now.getTime())[show]);
  if (tpa) cases = tpa === NO_TPA ? cases.where('tpa', 'is', null) : cases.where('tpa', '=', tpa);
  if (stage) cases = cases.where('stage', '=', stage);
  if (age) cases = cases.where(ageAt(dayNumber(dayOf(now))), '=', age);
  return money ? cases.where(moneyAt(now.getTime())[money]) : cases;
}

const ofCase = (column: string) => sql`(select lower(${sql.ref(column)}) from cases where id = case_id)`;

const sortsAt = (today: number): Record<BookFilter['sort'], Expression<unknown>> => ({
  patient: ofCase('patient_name'),
  claimNumber: sql`numbers`,
  payer: sql`payer`,
  tpa: sql`tpa`,
  stage: sql`stage`,
  state: sql`state`,
  owner: sql`(select lower(name) from people where id = owner_id)`,
  admittedOn: sql`admitted_on`,
  dischargedOn: sql`discharged_on`,
  filedOn: sql`filed_on`,
  dueOn: sql`next_ms`,
  age: sql`-aged_day`,
  billed: sql`billed_paise`,
  approved: sql`approved_paise`,
  tax: sql`tax_paise`,
  received: sql`received_paise`,
  owed: sql`owed_paise`,
  short: sql`short_paise`,
  disputed: DISPUTED,
  docket: sql`docket`,
  worth: sql`(coalesce(owed_paise, 0) + ${DISPUTED}) * (${sql.lit(today + 1)} - aged_day)`,
});

/** These cases' rows, in the order given. */
async function linesOf(db: Db, desk: string, caseIds: string[], now: Date): Promise<BookLine[]> {
  const [staff, today] = [await staffOf(db, desk), dayNumber(dayOf(now))];
  const lines = new Map<string, BookLine>();
  for (const ids of batchesOf(caseIds)) {
    const joined = db.selectFrom('work').innerJoin('cases', 'cases.id', 'work.case_id');
    for (const row of await joined.selectAll().where('case_id', 'in', ids).execute()) {
      const { patientName: patient, claimNumber, payer, tpa, stage, admittedOn, dischargedOn, utr } = claimOf(row);
      lines.set(row.id, {
        ...{ caseId: row.id, turn: row.turn, patient, claimNumber, payer, tpa, stage, admittedOn, dischargedOn, utr },
        ...{ ownerId: row.owner_id, owner: row.owner_id && nameOfOwner(staff, row.owner_id) },
        ...{ state: row.closed ? 'closed' : row.state, dueOn: row.next_ms === null ? null : dayOf(row.next_ms) },
        ...{
          filedOn: row.filed_on,
          docket: row.docket,
          age: row.aged_day === null ? null : Math.max(0, today - row.aged_day),
        },
        ...{ billed: row.billed_paise, approved: row.approved_paise, tax: row.tax_paise, received: row.received_paise },
        ...{ owed: row.owed_paise, short: row.short_paise, disputed: row.closed ? 0 : row.disputed_paise },
      });
    }
  }
  return caseIds.flatMap((id) => lines.get(id) ?? []);
}

export async function listBook(db: Db, desk: string, filter: BookFilter, now: Date) {
  const cases = await matching(db, desk, filter, now);
  const page = await cases
    .select('case_id')
    .orderBy(sortsAt(dayNumber(dayOf(now)))[filter.sort], (by) =>
      (filter.descending ? by.desc() : by.asc()).nullsLast(),
    )
    .orderBy('case_id')
    .limit(filter.limit)
    .offset(filter.offset)
    .execute();
  const counting = cases.select(({ fn }) => [
    fn.countAll<number>().as('all'),
    fn.sum<number | null>('owed_paise').as('owed'),
    fn.sum<number | null>(DISPUTED).as('disputed'),
  ]);
  const which = JSON.stringify({ ...filter, desk, limit: 0, offset: 0, sort: 'book', descending: false });
  const { all, owed, disputed } = await countedLately(db, which, now, () => counting.executeTakeFirstOrThrow());
  return {
    lines: await linesOf(
      db,
      desk,
      page.map(({ case_id }) => case_id),
      now,
    ),
    ...{ total: all, owedPaise: owed ?? 0, disputedPaise: disputed ?? 0, staff: await staffOf(db, desk) },
  };
}
