import type { Kysely } from 'kysely';

/** Tells the rows that a desk only holds for one not yet set up from those that it imported as its own. */
export async function assumedOwners(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('outcomes')
    .addColumn('owner_assumed', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
