import type { WorkFilter, Worklist } from '@shared/claims/work/work-item';
import { dayOf } from '@shared/text/dates';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import { countedLately } from './counted-lately';
import { filterWork, showsAt, type WorkQuery } from './filter-work';
import { staffOf } from './staff';
import { itemsOf } from './work-items';

function inOrder(query: WorkQuery, { show, order }: WorkFilter) {
  if (order === 'rupees') return query.orderBy(sql`coalesce(at_stake_paise, 0)`, 'desc');
  if (show === 'waiting') return query.orderBy('due_ms');
  if (show === 'closed') return query.orderBy('changed_at', 'desc');
  return query.orderBy('next_ms', (by) => (show === 'all' ? by.asc().nullsLast() : by.asc()));
}

export async function listWork(db: Db, desk: string, filter: WorkFilter, now: Date): Promise<Worklist> {
  const { show } = filter;
  const shows = showsAt(now.getTime());
  const cases = await filterWork(db, desk, filter);
  const page = await inOrder(cases.where(shows[show]), filter)
    .orderBy('case_id')
    .select('case_id')
    .limit(filter.limit)
    .offset(filter.offset)
    .execute();
  const counting = cases
    .where(shows[show === 'all' || show === 'closed' ? 'all' : show === 'waiting' ? show : 'open'])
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
    total: { ...counts, all, waiting: all, closed: all - counts.open }[show],
    counts: { ...counts, atStakePaise: atStake ?? 0 },
    staff: await staffOf(db, desk),
  };
}
