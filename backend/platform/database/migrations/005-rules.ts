import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function rules(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('rule_versions')
    .addColumn('desk', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('rules', 'text', required)
    .addColumn('profiles', 'text', required)
    .addColumn('by', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('why', 'text', required)
    .addPrimaryKeyConstraint('rule_versions_key', ['desk', 'version'])
    .execute();

  await db.schema
    .createTable('proposals')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('meaning', 'text', required)
    .addColumn('patch', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('why', 'text', required)
    .addColumn('claim_numbers', 'text', required)
    .addColumn('packet', 'text')
    .addColumn('case_id', 'text')
    .addColumn('revision', 'integer', required)
    .addColumn('proposer_id', 'text')
    .addColumn('state', 'text', required)
    .addColumn('proposed_by', 'text', required)
    .addColumn('proposed_at', 'text', required)
    .addColumn('decided_by', 'text')
    .addColumn('decided_at', 'text')
    .addColumn('note', 'text')
    .execute();
  await db.schema.createIndex('proposals_by_subject').on('proposals').columns(['desk', 'subject']).execute();

  await db.schema
    .createTable('queried_papers')
    .addColumn('desk', 'text', required)
    .addColumn('payer', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('claim_key', 'text', required)
    .addColumn('diagnosis_group', 'text')
    .addPrimaryKeyConstraint('queried_papers_key', ['desk', 'payer', 'kind', 'claim_key'])
    .execute();
}
