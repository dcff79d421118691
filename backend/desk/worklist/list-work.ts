import { claimKey } from '@shared/claims/claim-key';
import { endOfDay } from '@shared/claims/work/clocks';
import { OUR_SIDE } from '@shared/claims/work/filter-copy';
import { NOBODY, type WorkFilter, type Worklist } from '@shared/claims/work/work-item';
import { dayOf } from '@shared/text/dates';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import type { Tables } from '../../platform/database/tables/tables';
import { keysUnder } from '../cases/find-case';
import { countedLately } from './counted-lately';
import { staffOf } from './staff';
import { itemsOf } from './work-items';

type Test = (row: ExpressionBuilder<Tables, 'work'>) => Expression<SqlBool>;

function showsAt(now: number): Record<WorkFilter['show'], Test> {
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

const found = (db: Db, desk: string, search: string) =>
  db
    .selectFrom('cases')
    .select('id')
    .where('desk', '=', desk)
    .where(({ or, ref }) =>
      or([holds(ref('claim_key'), claimKey(search)), holds(sql`lower(patient_name)`, search.toLowerCase())]),
    )
    .unionAll(
      keysUnder(db, desk, [claimKey(search)])
        .clearSelect()
        .select('case_id as id'),
    )
    .unionAll(db.selectFrom('notes').select('case_id as id').where(holds(sql`lower(text)`, search.toLowerCase())));

/** A search that finds no more than this is run once, and not for the page and the counts each. */
const FEW_FOUND = 500;

async function sought(db: Db, desk: string, search: string) {
  const query = found(db, desk, search);
  const first = await query.limit(FEW_FOUND + 1).execute();
  // PostgreSQL takes no empty list.
  return first.length > FEW_FOUND ? query : ['', ...first.map(({ id }) => id)];
}

type Sought = Awaited<ReturnType<typeof sought>>;

function passing(db: Db, desk: string, { state, payer, owner, caseId }: WorkFilter, matches: Sought | null) {
  // Joining nothing to the desk keeps SQLite from walking its whole index in search of a few cases.
  let query = db
    .selectFrom('work')
    .where(Array.isArray(matches) ? sql<string>`desk || ''` : sql.ref<string>('desk'), '=', desk)
    .where((row) => row.and({ state, payer, case_id: caseId }));
  if (owner) query = owner === NOBODY ? query.where('owner_id', 'is', null) : query.where('owner_id', '=', owner);
  return matches ? query.where('case_id', 'in', matches) : query;
}

function inOrder(query: ReturnType<typeof passing>, { show, order }: WorkFilter) {
  if (order === 'rupees') return query.orderBy(sql`coalesce(at_stake_paise, 0)`, 'desc');
  if (show === 'closed') return query.orderBy('changed_at', 'desc');
  return query.orderBy('next_ms', (by) => (show === 'all' ? by.asc().nullsLast() : by.asc()));
}

export async function listWork(db: Db, desk: string, filter: WorkFilter, now: Date): Promise<Worklist> {
  const { show } = filter;
  const shows = showsAt(now.getTime());
  const cases = passing(db, desk, filter, filter.search ? await sought(db, desk, filter.search) : null);
  const page = await inOrder(cases.where(shows[show]), filter)
    .orderBy('case_id')
    .select('case_id')
    .limit(filter.limit)
    .offset(filter.offset)
    .execute();
  const counting = cases
    .where(shows[show === 'all' || show === 'closed' ? 'all' : 'open'])
    .select(({ fn }) => [
      fn.countAll<number>().as('all'),
      fn.count<number>('next_ms').as('open'),
      fn.countAll<number>().filterWhere(shows.due).as('due'),
      fn.countAll<number>().filterWhere(shows.payer_late).as('payer_late'),
      fn.sum<number | null>('at_stake_paise').filterWhere('waits_on', 'is not', null).as('atStake'),
    ]);
  const which = JSON.stringify({ ...filter, desk, limit: 0, offset: 0 });
  const { all, atStake, ...counts } = await countedLately(db, which, now, () => counting.executeTakeFirstOrThrow());
  return {
    items: await itemsOf(
      db,
      page.map((row) => row.case_id),
      dayOf(now.getTime()),
    ),
    total: { ...counts, all, closed: all - counts.open }[show],
    counts: { ...counts, atStakePaise: atStake ?? 0 },
    staff: await staffOf(db, desk),
  };
}
