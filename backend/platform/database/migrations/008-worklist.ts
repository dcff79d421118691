import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function worklist(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('work')
    .addColumn('case_id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('payer', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('state', 'text', required)
    .addColumn('turn', 'text', required)
    .addColumn('closed', 'integer', required)
    .addColumn('owner_id', 'text')
    .addColumn('at_stake_paise', 'bigint')
    .addColumn('clock', 'text')
    .addColumn('stated', 'integer', required)
    .addColumn('started_ms', 'bigint')
    .addColumn('due_ms', 'bigint')
    .addColumn('remind_ms', 'bigint')
    .addColumn('waits_on', 'text')
    .addColumn('next_ms', 'bigint')
    .addColumn('changed_at', 'text', required)
    .execute();
  // In the list's own order, and covers its filters and counts, which then never read the rows themselves.
  await db.schema
    .createIndex('work_in_order')
    .on('work')
    .columns(['desk', 'next_ms', 'case_id'])
    .columns(['waits_on', 'due_ms', 'remind_ms', 'at_stake_paise', 'state', 'payer', 'owner_id'])
    .execute();

  await db.schema
    .createTable('notes')
    .addColumn('case_id', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('id', 'text', required)
    .addColumn('by', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('remind_on', 'text')
    .addPrimaryKeyConstraint('notes_key', ['case_id', 'position'])
    .execute();

  await db.schema
    .createTable('clocks')
    .addColumn('desk', 'text', required)
    .addColumn('clock', 'text', required)
    .addColumn('length', 'integer', required)
    .addPrimaryKeyConstraint('clocks_key', ['desk', 'clock'])
    .execute();
}
