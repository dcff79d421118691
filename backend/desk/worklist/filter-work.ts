import { claimKey } from '@shared/claims/claim-key';
import { endOfDay } from '@shared/claims/work/clocks';
import { OUR_SIDE } from '@shared/claims/work/filter-copy';
import { LEAVERS, NOBODY, type WorkFilter } from '@shared/claims/work/work-item';
import { dayOf } from '@shared/text/dates';
import { idsOf } from '@shared/vocabulary/catalogue';
import { TPAS } from '@shared/vocabulary/tpas';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import type { Tables } from '../../platform/database/tables/tables';
import { keysUnder } from '../cases/find-case';
import { staffOf } from './staff';

export type Test = (row: ExpressionBuilder<Tables, 'work'>) => Expression<SqlBool>;

export function showsAt(now: number): Record<WorkFilter['show'], Test> {
  const tonight = endOfDay(dayOf(now));
  return {
    all: (row) => row.and([]),
    open: (row) => row('next_ms', 'is not', null),
    closed: (row) => row('next_ms', 'is', null),
    due: (row) => row('next_ms', '<=', tonight).and(row('waits_on', 'in', OUR_SIDE).or('remind_ms', '<=', tonight)),
    payer_late: (row) => row('next_ms', '<', now).and('waits_on', '=', 'payer').and('due_ms', '<', now),
  };
}

/** A typed `%` or `_` is only itself. */
const holds = (text: Expression<unknown>, part: string) =>
  sql<SqlBool>`${text} like ${`%${part.replace(/[!%_]/g, '!$&')}%`} escape '!'`;

function found(db: Db, desk: string, search: string) {
  const words = search.toLowerCase();
  const tpas = idsOf(TPAS).filter((tpa) => claimKey(TPAS[tpa].name) === claimKey(search));
  return db
    .selectFrom('cases')
    .select('id')
    .where('desk', '=', desk)
    .where(holds(sql`lower(patient_name)`, words))
    .unionAll(
      db
        .selectFrom('work')
        .select('case_id as id')
        .where((row) =>
          row.or([holds(row.ref('numbers'), claimKey(search)), ...tpas.map((tpa) => row('tpa', '=', tpa))]),
        ),
    )
    .unionAll(
      keysUnder(db, desk, [claimKey(search)])
        .clearSelect()
        .select('case_id as id'),
    )
    .unionAll(db.selectFrom('notes').select('case_id as id').where(holds(sql`lower(text)`, words)));
}

/** A search that finds no more than this is run once, and not for the page and the counts each. */
const FEW_FOUND = 500;

async function sought(db: Db, desk: string, search: string) {
  const query = found(db, desk, search);
  const first = await query.limit(FEW_FOUND + 1).execute();
  // PostgreSQL takes no empty list.
  return first.length > FEW_FOUND ? query : ['', ...first.map(({ id }) => id)];
}

type Narrowing = Partial<Pick<WorkFilter, 'search' | 'state' | 'payer' | 'owner' | 'caseId'>>;

/** The lines of work that pass a filter. */
export async function passing(db: Db, desk: string, { search, state, payer, owner, caseId }: Narrowing) {
  const matches = search ? await sought(db, desk, search) : null;
  // Joining nothing to the desk keeps SQLite from walking its whole index in search of a few cases.
  let cases = db
    .selectFrom('work')
    .where(Array.isArray(matches) ? sql<string>`work.desk || ''` : sql.ref<string>('work.desk'), '=', desk)
    .where((row) => row.and({ state, 'work.payer': payer, case_id: caseId }));
  if (owner === LEAVERS)
    cases = cases.where('owner_id', 'not in', ['', ...(await staffOf(db, desk)).map(({ id }) => id)]);
  else if (owner) cases = owner === NOBODY ? cases.where('owner_id', 'is', null) : cases.where('owner_id', '=', owner);
  return matches ? cases.where('case_id', 'in', matches) : cases;
}

export type Passing = Awaited<ReturnType<typeof passing>>;
