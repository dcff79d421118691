import type { Kysely } from 'kysely';

/** A letter keeps its exact words, and a desk says who may approve one. */
export async function letters(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('appeals').addColumn('frozen', 'text').execute();
  await db.schema
    .alterTable('desks')
    .addColumn('clerks_approve_verified', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
