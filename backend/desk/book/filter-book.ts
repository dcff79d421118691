import { AGES, type Age } from '@shared/claims/book/ageing';
import { type BookFilter, NO_TPA } from '@shared/claims/book/book-line';
import { dayNumber, dayOf } from '@shared/text/dates';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import { filterWork, showsAt, type Test, type WorkQuery } from '../worklist/filter-work';
import type { Found } from '../worklist/search-cases';

export function isAged(age: Age, today: number): Test {
  const { over, upTo } = AGES[age];
  return (row) =>
    row.and([
      ...(Number.isFinite(over) ? [row('aged_day', '<', sql.lit(today - over))] : []),
      ...(Number.isFinite(upTo) ? [row('aged_day', '>=', sql.lit(today - upTo))] : []),
    ]);
}

const moneyAt = (now: number): Record<NonNullable<BookFilter['money']>, Test> => ({
  owed: (row) => row('owed_paise', '>', 0),
  unsent: (row) => row('unsent', '=', 1),
  short: (row) => row('short_paise', '>', 0),
  disputed: (row) => row('disputed_paise', '>', 0),
  refused: (row) => row('refused_paise', '>', 0),
  writtenOff: (row) => row('written_off_paise', '>', 0),
  unknown: (row) => row('owed_paise', 'is', null),
  chase: (row) =>
    row.and([
      row('owed_paise', '>', 0).or('disputed_paise', '>', 0).or('refused_paise', '>', 0),
      row('waits_on', '=', 'desk').or(showsAt(now).payer_late(row)),
    ]),
});

export async function filterBook(
  db: Db,
  desk: string,
  filter: BookFilter,
  now: Date,
  found?: Found,
): Promise<WorkQuery> {
  const { show, tpa, stage, age, money } = filter;
  let cases = (await filterWork(db, desk, filter, found)).where(showsAt(now.getTime())[show]);
  if (tpa) cases = tpa === NO_TPA ? cases.where('tpa', 'is', null) : cases.where('tpa', '=', tpa);
  if (stage) cases = cases.where('stage', '=', stage);
  if (age) cases = cases.where(isAged(age, dayNumber(dayOf(now))));
  return money ? cases.where(moneyAt(now.getTime())[money]) : cases;
}
