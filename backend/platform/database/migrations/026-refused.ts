import { type Kysely, sql } from 'kysely';
import { required } from './columns';

/** What is refused stands apart from what is under appeal, and an advice's unposted rows are kept. */
export async function refused(anyDb: Kysely<unknown>): Promise<void> {
  const db = anyDb as Kysely<Record<string, Record<string, string>>>;
  await db.schema.alterTable('work').addColumn('refused_paise', 'bigint').execute();
  await db.schema
    .createTable('unposted_rows')
    .addColumn('desk', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('claim_key', 'text', required)
    .addColumn('payer', 'text')
    .addColumn('at', 'text', required)
    .addColumn('claim', 'text', required)
    .addPrimaryKeyConstraint('unposted_rows_key', ['desk', 'id'])
    .execute();

  // These cover every sort and search of the register, so that none reads the rows themselves.
  for (const name of ['work_by_payer', 'cases_by_patient']) await db.schema.dropIndex(name).execute();
  await db.schema
    .createIndex('work_by_payer')
    .on('work')
    .columns(['desk', 'payer', 'tpa', 'owed_paise', 'disputed_paise', 'refused_paise', 'unsent', 'aged_day', 'last_on'])
    .columns(['case_id', 'numbers', 'state', 'stage', 'owner_id', 'waits_on', 'next_ms', 'due_ms'])
    .columns(['remind_ms', 'at_stake_paise', 'billed_paise', 'approved_paise', 'received_paise', 'short_paise'])
    .columns(['tax_paise', 'admitted_on', 'discharged_on', 'filed_on', 'docket'])
    .execute();
  const patient = sql`desk, lower(patient_name), id, lower(ip_number)`;
  await db.schema.createIndex('cases_by_patient').on('cases').expression(patient).execute();

  await db.deleteFrom('upkeep').where('name', '=', 'hasMigratedCases').execute();
  if (await db.selectFrom('cases').select('id').limit(1).executeTakeFirst())
    await db.insertInto('upkeep').values({ name: 'hasMigratedCases', value: 'true' }).execute();
}
