import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function history(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('outcomes')
    .addColumn('payer', 'text', required)
    .addColumn('claim_key', 'text', required)
    .addColumn('decided_on', 'text', required)
    .addColumn('superseded_on', 'text')
    .addColumn('claim_number', 'text', required)
    .addColumn('desk', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('diagnosis_group', 'text')
    .addColumn('claim_type', 'text')
    .addColumn('result', 'text', required)
    .addColumn('claimed_paise', 'bigint')
    .addColumn('recovered_paise', 'bigint')
    .addColumn('documents', 'text', required)
    .addColumn('argument', 'text')
    .addColumn('denial_text', 'text')
    .addPrimaryKeyConstraint('outcomes_key', ['claim_key', 'payer', 'decided_on'])
    .execute();
  // Covers a proof count, which then never reads the rows themselves.
  await db.schema
    .createIndex('outcomes_by_pattern')
    .on('outcomes')
    .columns(['payer', 'reason', 'diagnosis_group', 'result', 'decided_on', 'superseded_on'])
    .execute();

  await db.schema
    .createTable('bulletins')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('payer', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('diagnosis_group', 'text')
    .addColumn('effective_on', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('requires', 'text', required)
    .execute();

  await db.schema
    .createTable('memory_outbox')
    .addColumn('id', 'text', key)
    .addColumn('revision', 'integer', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('due_at', 'text', required)
    .execute();
}
