import { CLOCKS, type ClockId, type ClockLengths, UNIT_MS, USUAL_LENGTHS } from '@shared/claims/work/clocks';
import { idsOf } from '@shared/vocabulary/catalogue';
import type { Payer } from '@shared/vocabulary/payers';
import { sql } from 'kysely';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';

export async function clockLengths(db: Db, desk: string): Promise<ClockLengths> {
  const set = await db.selectFrom('clocks').select(['clock', 'length']).where('desk', '=', desk).execute();
  return { ...USUAL_LENGTHS, ...Object.fromEntries(set.map(({ clock, length }) => [clock, length])) };
}

/** The lengths that a desk has set for each payer, which come before its own. */
export async function payersClocks(db: Db, desk: string): Promise<(payer: Payer) => Partial<ClockLengths>> {
  const set = await db.selectFrom('payer_clocks').selectAll().where('desk', '=', desk).execute();
  return (payer) => Object.fromEntries(set.flatMap((row) => (row.payer === payer ? [[row.clock, row.length]] : [])));
}

async function moveDeadlines({ db, actor: { desk } }: Change, clock: ClockId, desksLength: number): Promise<void> {
  const payers = sql`(select length from payer_clocks own where (own.desk, own.payer, own.clock) = (work.desk, work.payer, work.clock))`;
  const due = sql<number>`started_ms + coalesce(${payers}, ${desksLength}) * cast(${UNIT_MS[CLOCKS[clock].unit]} as bigint)`;
  await db
    .updateTable('work')
    .set({
      due_ms: due,
      next_ms: sql`case when waits_on is null or remind_ms < ${due} then remind_ms else ${due} end`,
    })
    .where((row) => row.and({ desk, clock, stated: 0 }))
    .execute();
}

export async function setPayersClocks(change: Change, payer: Payer, now: Partial<ClockLengths>): Promise<void> {
  const { db } = change;
  const { desk } = change.actor;
  const [was, desks] = [(await payersClocks(db, desk))(payer), await clockLengths(db, desk)];
  for (const clock of idsOf(CLOCKS).filter((id) => now[id] !== was[id])) {
    const length = now[clock];
    await db
      .deleteFrom('payer_clocks')
      .where((row) => row.and({ desk, payer, clock }))
      .execute();
    if (length) await db.insertInto('payer_clocks').values({ desk, payer, clock, length }).execute();
    await moveDeadlines(change, clock, desks[clock]);
  }
  await change.announce('cases');
}

export async function setClocks(change: Change, given: Partial<ClockLengths>): Promise<void> {
  const { db } = change;
  const { desk } = change.actor;
  const was = await clockLengths(db, desk);
  const now = { ...was, ...given };
  for (const clock of idsOf(CLOCKS).filter((id) => now[id] !== was[id])) {
    await db
      .insertInto('clocks')
      .values({ desk, clock, length: now[clock] })
      .onConflict((conflict) => conflict.columns(['desk', 'clock']).doUpdateSet({ length: now[clock] }))
      .execute();
    await moveDeadlines(change, clock, now[clock]);
    await change.audit('clock.set', clock, { was: was[clock], now: now[clock] });
  }
  await change.announce('cases');
}
