import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function ledger(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('ledger_head')
    .addColumn('singleton', 'integer', key)
    .addColumn('id', 'text', required)
    .addColumn('synthetic', 'integer', required)
    .addColumn('audit_seq', 'bigint', required)
    .addColumn('audit_hash', 'text', required)
    .addColumn('event_seq', 'bigint', required)
    .addColumn('keys_print', 'text')
    .execute();

  await db.schema
    .createTable('deliveries')
    .addColumn('key', 'text', key)
    .addColumn('reply', 'text', required)
    .addColumn('at', 'text', required)
    .execute();

  await db.schema
    .createTable('audit')
    .addColumn('seq', 'bigint', key)
    .addColumn('at', 'text', required)
    .addColumn('desk', 'text', required)
    .addColumn('actor', 'text', required)
    .addColumn('action', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('detail', 'text', required)
    .addColumn('hash', 'text', required)
    .execute();

  await db.schema
    .createTable('events')
    .addColumn('seq', 'bigint', key)
    .addColumn('at', 'text', required)
    .addColumn('desk', 'text', required)
    .addColumn('topic', 'text', required)
    .addColumn('case_id', 'text')
    .addColumn('speaker', 'text')
    .addColumn('text', 'text')
    .execute();
  await db.schema.createIndex('events_of_case').on('events').columns(['case_id', 'seq']).execute();

  await db.schema
    .createTable('overrides')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('case_id', 'text')
    .addColumn('text', 'text', required)
    .addColumn('by', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('seen_by', 'text')
    .execute();
  await db.schema.createIndex('overrides_unseen').on('overrides').columns(['desk', 'seen_by']).execute();
}
