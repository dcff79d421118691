import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function triage(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('triage_claims')
    .addColumn('id', 'text', key)
    .addColumn('audit_id', 'text', required)
    .addColumn('desk', 'text', required)
    .addColumn('intimated_on', 'text', required)
    .addColumn('claim', 'text', required)
    .addColumn('alike', 'text', required)
    .addColumn('score', 'integer')
    .addColumn('score_alone', 'integer')
    .addColumn('headline', 'text')
    .addColumn('decision', 'text')
    .addColumn('closed_on', 'text')
    .addColumn('decided_by', 'text')
    .addColumn('note', 'text')
    .execute();
  const index = (name: string) => db.schema.createIndex(name).on('triage_claims');
  await index('triage_claims_by_day').columns(['desk', 'intimated_on', 'id']).execute();
  await index('triage_claims_by_state').columns(['desk', 'closed_on', 'score']).execute();

  await db.schema
    .createTable('triage_marks')
    .addColumn('mark', 'text', required)
    .addColumn('intimated_on', 'text', required)
    .addColumn('claim_id', 'text', required)
    .addPrimaryKeyConstraint('triage_marks_key', ['mark', 'intimated_on', 'claim_id'])
    .execute();
  await db.schema.createIndex('triage_marks_by_claim').on('triage_marks').column('claim_id').execute();
}
