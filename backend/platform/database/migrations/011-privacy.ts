import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function privacy(db: Kysely<unknown>): Promise<void> {
  await db.schema.createTable('erasures').addColumn('mark', 'text', key).addColumn('at', 'text', required).execute();
  await db.schema
    .createTable('retention')
    .addColumn('singleton', 'integer', key)
    .addColumn('case_months', 'integer')
    .addColumn('history_months', 'integer')
    .execute();
}
