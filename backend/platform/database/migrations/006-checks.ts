import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function checks(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('checks')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('by', 'text', required)
    .addColumn('portal', 'text', required)
    .addColumn('outcome', 'text', required)
    .addColumn('version', 'integer')
    .addColumn('verdict', 'text')
    .addColumn('missing', 'text', required)
    .addColumn('waivers', 'text', required)
    .addColumn('packet', 'text', required)
    .addColumn('case_id', 'text')
    .addColumn('claim_number', 'text')
    .addColumn('claim_key', 'text')
    .addColumn('payer', 'text')
    .addColumn('tpa', 'text')
    .addColumn('diagnosis_group', 'text')
    .addColumn('claim_type', 'text')
    .addColumn('stage', 'text', required)
    .addColumn('claimed_paise', 'bigint')
    .addColumn('kinds', 'text', required)
    .execute();
  await db.schema.createIndex('checks_by_time').on('checks').columns(['desk', 'at']).execute();
  await db.schema.createIndex('checks_of_case').on('checks').columns(['case_id']).execute();
  await db.schema.createIndex('checks_by_claim').on('checks').columns(['desk', 'claim_key']).execute();
}
