import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function erasures(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('erasures')
    .addColumn('lifted', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await db.schema
    .createTable('pc_caches')
    .addColumn('id', 'text', key)
    .addColumn('person_id', 'text', required)
    .addColumn('erased_up_to', 'text', required)
    .addColumn('heard_at', 'text', required)
    .execute();
}
