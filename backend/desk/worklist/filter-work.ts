import { HOUR_CLOCKS, OUR_SIDE } from '@shared/claims/work/clocks';
import { STALE_MS } from '@shared/claims/work/describe-deadline';
import { LEAVERS, NOBODY, type WorkFilter } from '@shared/claims/work/work-item';
import { dayOf, endOfDay } from '@shared/text/dates';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import type { Tables } from '../../platform/database/tables/tables';
import { type Found, searchCases } from './search-cases';
import { staffOf } from './staff';

export type Test = (row: ExpressionBuilder<Tables, 'work'>) => Expression<SqlBool>;

export function showsAt(now: number): Record<WorkFilter['show'], Test> {
  const tonight = endOfDay(dayOf(now));
  return {
    all: (row) => row.and([]),
    open: (row) => row('next_ms', 'is not', null),
    closed: (row) => row('next_ms', 'is', null),
    due: (row) => row('next_ms', '<=', tonight).and(row('waits_on', 'in', OUR_SIDE).or('remind_ms', '<=', tonight)),
    waiting: (row) =>
      row('clock', 'in', HOUR_CLOCKS)
        .and('closed', '=', 0)
        .and('due_ms', '>', now - STALE_MS),
    payer_late: (row) => row('next_ms', '<', now).and('waits_on', '=', 'payer').and('due_ms', '<', now),
  };
}

type Narrowing = Partial<Pick<WorkFilter, 'search' | 'state' | 'payer' | 'owner' | 'caseId'>>;

/** The lines of work that pass a filter. */
export async function filterWork(
  db: Db,
  desk: string,
  { search, state, payer, owner, caseId }: Narrowing,
  found?: Found,
) {
  const matches = found ?? (search ? await searchCases(db, desk, search) : null);
  // `|| ''` stops SQLite from using the desk's index, which it would walk whole to find a few cases.
  let cases = db
    .selectFrom('work')
    .where(Array.isArray(matches) ? sql<string>`work.desk || ''` : sql.ref<string>('work.desk'), '=', desk)
    .where((row) => row.and({ state, 'work.payer': payer, case_id: caseId }));
  if (owner === NOBODY) cases = cases.where('owner_id', 'is', null);
  else if (owner === LEAVERS) {
    const staff = (await staffOf(db, desk)).map(({ id }) => id);
    const others = db
      .selectFrom('people')
      .select('id')
      .where('id', 'not in', ['', ...staff]);
    cases = cases.where('owner_id', 'in', others);
  } else if (owner) cases = cases.where('owner_id', '=', owner);
  if (!matches) return cases;
  return Array.isArray(matches) ? cases.where('case_id', 'in', matches) : cases.where(matches);
}

export type WorkQuery = Awaited<ReturnType<typeof filterWork>>;
