import { CLOCKS, type ClockLengths, spanOf, USUAL_LENGTHS } from '@shared/claims/work/clocks';
import { idsOf } from '@shared/vocabulary/catalogue';
import { sql } from 'kysely';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';

export async function clockLengths(db: Db, desk: string): Promise<ClockLengths> {
  const set = await db.selectFrom('clocks').select(['clock', 'length']).where('desk', '=', desk).execute();
  return { ...USUAL_LENGTHS, ...Object.fromEntries(set.map(({ clock, length }) => [clock, length])) };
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
    const due = sql<number>`started_ms + ${spanOf(clock, now)}`;
    await db
      .updateTable('work')
      .set({
        due_ms: due,
        next_ms: sql`case when waits_on is null or remind_ms < ${due} then remind_ms else ${due} end`,
      })
      .where((row) => row.and({ desk, clock, stated: 0 }))
      .execute();
    await change.audit('clock.set', clock, { was: was[clock], now: now[clock] });
  }
  await change.announce('cases');
}
