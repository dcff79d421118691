import { AGES, type Age, type OwedLine } from '@shared/claims/book/ageing';
import type { Day } from '@shared/text/dates';
import { dayNumber } from '@shared/text/dates';
import { idsOf } from '@shared/vocabulary/catalogue';
import { sql } from 'kysely';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import type { Tables } from '../../platform/database/tables/tables';
import { type Case, loadCases, toCase } from '../cases/find-case';
import { bookColumns, datedEvents } from '../worklist/book-columns';
import type { Test, WorkQuery } from '../worklist/filter-work';
import { isAged } from './filter-book';

const isCounted: Test = (row) => row('owed_paise', '>', 0).or('owed_paise', 'is', null).or('disputed_paise', '>', 0);

async function sumUp(lines: WorkQuery, day: Day): Promise<OwedLine[]> {
  const rows = await lines
    .where((row) => row.or([isCounted(row), row('refused_paise', '>', 0)]))
    .select(({ fn, lit }) => {
      const owed = fn.sum<number | null>('owed_paise');
      return [
        'payer',
        'tpa',
        fn.countAll<number>().filterWhere(isCounted).as('claims'),
        fn.countAll<number>().filterWhere('owed_paise', 'is', null).as('unknownClaims'),
        fn.coalesce(owed, lit(0)).as('owedPaise'),
        fn.coalesce(owed.filterWhere('unsent', '=', 1), lit(0)).as('unsentPaise'),
        fn.sum<number>('disputed_paise').as('disputedPaise'),
        fn.sum<number>('refused_paise').as('refusedPaise'),
        ...idsOf(AGES).map((age) => fn.coalesce(owed.filterWhere(isAged(age, dayNumber(day))), lit(0)).as(age)),
      ];
    })
    .groupBy(['payer', 'tpa'])
    .execute();
  return rows.map((row) => ({
    ...row,
    byAge: Object.fromEntries(idsOf(AGES).map((age) => [age, row[age]])) as Record<Age, number>,
  }));
}

/** A case's line of work without the events that are dated after the day, as a row of SQL. */
function lineAsOf(found: Case, isClosed: boolean, day: Day) {
  const later = datedEvents(found).flatMap((event) => (event.day > day ? event.id : []));
  const events = found.events.filter(({ id }) => !later.includes(id));
  const outcomes = found.outcomes.filter(({ decided_on }) => decided_on <= day);
  const line = bookColumns(toCase({ ...found, events, outcomes }), isClosed);
  const figures = [line.owed_paise, line.disputed_paise, line.refused_paise, line.unsent, line.aged_day];
  return sql`(${found.claim.payer}, ${found.claim.tpa}, ${sql.join(figures.map((one) => sql`cast(${one} as bigint)`))})`;
}

/** What was owed on a day. Only the cases that have moved since are worked out again, and a payer may have several parts. */
export async function owedParts(db: Db, desk: string, day: Day): Promise<OwedLine[]> {
  const own = db.selectFrom('work').where('desk', '=', desk);
  const parts = await sumUp(
    own.where((row) => row('last_on', '<=', day).or('last_on', 'is', null)),
    day,
  );
  for (const rows of batchesOf(await own.where('last_on', '>', day).select(['case_id', 'closed']).execute())) {
    const closed = new Map(rows.map(({ case_id, closed }) => [case_id, closed === 1]));
    const cases = await loadCases(db, desk, [...closed.keys()]);
    const lines = sql<
      Tables['work']
    >`(values ${sql.join(cases.map((found) => lineAsOf(found, closed.get(found.id) === true, day)))})`;
    const then = db.with(
      'work(payer, tpa, owed_paise, disputed_paise, refused_paise, unsent, aged_day)',
      () => lines as never,
    );
    parts.push(...(await sumUp((then as unknown as Db).selectFrom('work'), day)));
  }
  return parts;
}
