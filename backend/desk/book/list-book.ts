import type { BookFilter, BookLine } from '@shared/claims/book/book-line';
import { nameOfOwner } from '@shared/claims/work/edits';
import { dayNumber, dayOf } from '@shared/text/dates';
import { type Expression, sql } from 'kysely';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import { claimOf } from '../cases/find-case';
import { countedLately } from '../worklist/counted-lately';
import type { WorkQuery } from '../worklist/filter-work';
import { searchCases } from '../worklist/search-cases';
import { staffOf } from '../worklist/staff';
import { filterBook } from './filter-book';

const sortsAt = (today: number): Record<BookFilter['sort'], Expression<unknown>> => ({
  patient: sql`patient`,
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
  age: sql`aged_day`,
  billed: sql`billed_paise`,
  approved: sql`approved_paise`,
  tax: sql`tax_paise`,
  received: sql`received_paise`,
  owed: sql`owed_paise`,
  short: sql`short_paise`,
  disputed: sql`disputed_paise`,
  refused: sql`refused_paise`,
  writtenOff: sql`written_off_paise`,
  docket: sql`docket`,
  worth: sql`(coalesce(owed_paise, 0) + disputed_paise + refused_paise) * (${sql.lit(today + 1)} - aged_day)`,
});

/** These cases' rows, in the order given. */
async function linesOf(db: Db, desk: string, caseIds: string[], now: Date): Promise<BookLine[]> {
  const [staff, today] = [await staffOf(db, desk), dayNumber(dayOf(now))];
  const lines = new Map<string, BookLine>();
  for (const ids of batchesOf(caseIds)) {
    const joined = db.selectFrom('work').innerJoin('cases', 'cases.id', 'work.case_id');
    for (const row of await joined.selectAll().where('case_id', 'in', ids).execute()) {
      const { patientName: patient, claimNumber, payer, tpa, stage, admittedOn, dischargedOn, utr } = claimOf(row);
      const isWrittenOff = row.state === 'settled' && row.written_off_paise > 0 && !row.received_paise;
      lines.set(row.id, {
        caseId: row.id,
        turn: row.turn,
        patient,
        claimNumber,
        payer,
        tpa,
        stage,
        admittedOn,
        dischargedOn,
        utr,
        ownerId: row.owner_id,
        owner: row.owner_id && nameOfOwner(staff, row.owner_id),
        state: row.closed ? 'closed' : isWrittenOff ? 'written_off' : row.state,
        dueOn: row.next_ms === null ? null : dayOf(row.next_ms),
        filedOn: row.filed_on,
        docket: row.docket,
        age: row.aged_day === null ? null : Math.max(0, today - row.aged_day),
        billed: row.billed_paise,
        approved: row.approved_paise,
        tax: row.tax_paise,
        received: row.received_paise,
        owed: row.owed_paise,
        short: row.short_paise,
        disputed: row.disputed_paise,
        refused: row.refused_paise,
        writtenOff: row.written_off_paise,
      });
    }
  }
  return caseIds.flatMap((id) => lines.get(id) ?? []);
}

export async function pageOf(db: Db, desk: string, cases: WorkQuery, filter: BookFilter, now: Date) {
  // The longer ago its day, the greater a claim's age.
  const direction = filter.descending === (filter.sort === 'age') ? 'asc' : 'desc';
  const patients = db
    .selectFrom('cases')
    .select(['id', sql`lower(patient_name)`.as('patient')])
    .where('desk', '=', desk);
  const isByPatient = filter.sort === 'patient';
  const page = await cases
    .$if(isByPatient, (query) => query.innerJoin(patients.as('patients'), 'id', 'case_id'))
    .select('case_id')
    .orderBy(sortsAt(dayNumber(dayOf(now)))[filter.sort], (by) => by[direction]().nullsLast())
    .orderBy(sql.ref(isByPatient ? 'id' : 'case_id'), direction)
    .limit(filter.limit)
    .offset(filter.offset)
    .execute();
  return linesOf(
    db,
    desk,
    page.map(({ case_id }) => case_id),
    now,
  );
}

/** A letter or two finds most of a large desk's cases, and a person types on long before they could all be counted. */
const COUNTED_OF_MANY = 500;

export async function listBook(db: Db, desk: string, filter: BookFilter, now: Date) {
  const found = filter.search ? await searchCases(db, desk, filter.search) : undefined;
  const cases = await filterBook(db, desk, filter, now, found);
  const isBroad = found !== undefined && !Array.isArray(found);
  const sums = cases.select(['owed_paise', 'disputed_paise', 'refused_paise']);
  const counting = db
    .selectFrom((isBroad ? sums.limit(COUNTED_OF_MANY + 1) : sums).as('counted'))
    .select(({ fn }) => [
      fn.countAll<number>().as('all'),
      fn.sum<number | null>('owed_paise').as('owed'),
      fn.sum<number | null>('disputed_paise').as('disputed'),
      fn.sum<number | null>('refused_paise').as('refused'),
    ]);
  const which = JSON.stringify({ ...filter, desk, limit: 0, offset: 0, sort: 'book', descending: false });
  const { all, owed, disputed, refused } = await countedLately(db, which, now, () =>
    counting.executeTakeFirstOrThrow(),
  );
  return {
    lines: await pageOf(db, desk, cases, filter, now),
    total: all,
    owedPaise: owed ?? 0,
    disputedPaise: disputed ?? 0,
    refusedPaise: refused ?? 0,
    hasMore: isBroad && all > COUNTED_OF_MANY,
    staff: await staffOf(db, desk),
  };
}
