import { type Kysely, sql } from 'kysely';
import { key } from './columns';

export async function upkeep(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('deliveries').addColumn('request', 'text').execute();
  for (const table of ['people', 'webhook_senders']) {
    await db.schema
      .alterTable(table)
      .addColumn('unconfirmed', 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
  }
  await db.schema
    .createTable('upkeep')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
  await sql`
    insert into upkeep (name, value) select 'clock', '"' || at || '"' from audit order by seq desc limit 1
  `.execute(db);
}
