import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function payers(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('payers')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('details', 'text', required)
    .execute();
  await db.schema
    .createTable('payer_clocks')
    .addColumn('desk', 'text', required)
    .addColumn('payer', 'text', required)
    .addColumn('clock', 'text', required)
    .addColumn('length', 'integer', required)
    .addPrimaryKeyConstraint('payer_clocks_key', ['desk', 'payer', 'clock'])
    .execute();
}
