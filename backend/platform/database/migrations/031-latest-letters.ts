import { type Kysely, sql } from 'kysely';

/** Lessons read a desk's latest letters for every denial. The index is partial, so that no other query's plan changes. */
export async function latestLetters(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createIndex('outcomes_latest_letters')
    .on('outcomes')
    .columns(['owner', 'decided_on'])
    .where(sql.ref('argument'), 'is not', null)
    .execute();
}
