import type { Kysely } from 'kysely';

/** A lesson is worked out from its outcome, so only what a supervisor says of it is stored. */
export async function lessons(db: Kysely<unknown>): Promise<void> {
  const outcomes = db.schema.alterTable('outcomes');
  await outcomes.addColumn('lesson_steps', 'text').execute();
  await outcomes.addColumn('lesson_retired', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await db.schema.createIndex('outcomes_by_payer').on('outcomes').columns(['payer', 'decided_on', 'reason']).execute();
}
