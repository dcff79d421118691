import { type Kysely, sql } from 'kysely';

/** The register's index takes in what was written off, and one person's open cases get an index of their own. */
export async function indexes(db: Kysely<unknown>): Promise<void> {
  await db.schema.dropIndex('work_by_payer').execute();
  await db.schema
    .createIndex('work_by_payer')
    .on('work')
    .columns(['desk', 'payer', 'tpa', 'owed_paise', 'disputed_paise', 'refused_paise', 'unsent', 'aged_day', 'last_on'])
    .columns(['case_id', 'numbers', 'state', 'stage', 'owner_id', 'waits_on', 'next_ms', 'due_ms'])
    .columns(['remind_ms', 'at_stake_paise', 'billed_paise', 'approved_paise', 'received_paise', 'short_paise'])
    .columns(['tax_paise', 'admitted_on', 'discharged_on', 'filed_on', 'docket', 'written_off_paise'])
    .execute();
  await db.schema
    .createIndex('work_by_owner')
    .on('work')
    .columns(['desk', 'owner_id', 'next_ms', 'case_id', 'waits_on', 'due_ms', 'remind_ms', 'at_stake_paise'])
    .where(sql.ref('owner_id'), 'is not', null)
    .execute();
}
