import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function webhooks(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('webhook_senders')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('salt', 'text')
    .addColumn('old_salt', 'text')
    .addColumn('old_salt_until', 'text')
    .addColumn('last_heard_at', 'text')
    .execute();

  await db.schema
    .createTable('webhook_messages')
    .addColumn('id_hash', 'text', key)
    .addColumn('body_hash', 'text', required)
    .addColumn('at', 'text', required)
    .execute();
}
