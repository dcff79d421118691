import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function cases(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('cases')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('payer', 'text', required)
    .addColumn('claim_key', 'text', required)
    .addColumn('patient_name', 'text')
    .addColumn('policy_number', 'text')
    .addColumn('reading', 'text', required)
    .addColumn('corrections', 'text', required)
    .addColumn('seen_at', 'text', required)
    .addColumn('noted_at', 'text')
    .addColumn('earlier_denial', 'text')
    .addColumn('opened_at', 'text', required)
    .addColumn('updated_at', 'text', required)
    .addUniqueConstraint('cases_once', ['desk', 'payer', 'claim_key'])
    .execute();
  // Covers a search, which then never reads the claims themselves.
  await db.schema
    .createIndex('cases_by_claim')
    .on('cases')
    .columns(['desk', 'claim_key', 'patient_name', 'id'])
    .execute();

  await db.schema
    .createTable('bills')
    .addColumn('case_id', 'text', key)
    .addColumn('revision', 'integer', required)
    .addColumn('seen_at', 'text', required)
    .addColumn('lines', 'text', required)
    .addColumn('terms', 'text', required)
    .execute();

  await db.schema
    .createTable('enclosures')
    .addColumn('case_id', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('enclosure', 'text', required)
    .addPrimaryKeyConstraint('enclosures_key', ['case_id', 'id'])
    .execute();

  await db.schema
    .createTable('appeals')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('case_id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('denial_text', 'text')
    .addColumn('against', 'text', required)
    .addColumn('contested_paise', 'bigint')
    .addColumn('enclosures', 'text', required)
    .addColumn('review', 'text', required)
    .addColumn('override_reason', 'text')
    .addColumn('written_by', 'text', required)
    .addColumn('written_at', 'text', required)
    .addColumn('decided_by', 'text')
    .addColumn('decided_at', 'text')
    .addColumn('note', 'text')
    .addColumn('sent_on', 'text')
    .execute();
  await db.schema.createIndex('appeals_of_case').on('appeals').columns(['case_id']).execute();
  await db.schema.createIndex('appeals_by_state').on('appeals').columns(['desk', 'state']).execute();
}
