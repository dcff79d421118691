import { type Kysely, sql } from 'kysely';
import { key, required } from './columns';

/** The desk's own payers, and the indexes from which the register and the ageing are read. */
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

  await sql`update work set disputed_paise = 0 where closed = 1`.execute(db);
  const index = (name: string, table: string) => db.schema.createIndex(name).on(table).column('desk');
  await index('work_by_age', 'work').columns(['aged_day', 'case_id']).execute();
  await index('work_by_last_day', 'work').column('last_on').execute();
  await index('work_by_payer', 'work')
    .columns(['payer', 'tpa', 'owed_paise', 'disputed_paise', 'unsent', 'aged_day', 'last_on', 'case_id'])
    .columns(['state', 'stage', 'owner_id', 'waits_on', 'next_ms', 'due_ms'])
    .columns(['billed_paise', 'approved_paise', 'received_paise', 'short_paise'])
    .execute();
  await db.schema.createIndex('cases_by_patient').on('cases').expression(sql`desk, lower(patient_name), id`).execute();
}
