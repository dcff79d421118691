import { DESK_STAFF } from '@shared/api/endpoint';
import type { Worklist } from '@shared/claims/work/work-item';
import type { Db } from '../../platform/database/connect';
import { toPerson } from '../../platform/people/people';

/** Those who can own a case. */
export async function staffOf(db: Db, desk: string): Promise<Worklist['staff']> {
  const rows = await db
    .selectFrom('people')
    .selectAll()
    .where((row) => row.and({ desk, disabled: 0 }))
    .orderBy('name')
    .execute();
  return rows
    .map(toPerson)
    .filter(({ roles }) => roles.some((role) => DESK_STAFF.includes(role)))
    .map(({ id, name }) => ({ id, name }));
}
