import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function checks(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('checks')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('at', 'text', required)
    .execute();
}
