import { type Kysely, sql } from 'kysely';

/** A bulletin gains conditions, and a TPA's has no payer. SQLite can only drop "not null" by replacing the column. */
export async function bulletinTerms(db: Kysely<unknown>): Promise<void> {
  const bulletins = db.schema.alterTable('bulletins');
  await bulletins.addColumn('terms', 'text').execute();
  await bulletins.renameColumn('payer', 'old_payer').execute();
  await bulletins.addColumn('payer', 'text').execute();
  await sql`update bulletins set payer = old_payer`.execute(db);
  await bulletins.dropColumn('old_payer').execute();
}
