import { type Kysely, PostgresAdapter, sql } from 'kysely';

const PATTERN = ['payer', 'reason', 'diagnosis_group'];
const RESULT = ['result', 'recovered_paise'];
const DAYS_TO_DECIDE = sql`case when appealed_on <= decided_on then cast(julianday(decided_on) - julianday(appealed_on) as integer) end`;

/** A case has its IP number. Its line of work has what Ask and Insights count by, which they read from indexes alone. */
export async function house(anyDb: Kysely<unknown>): Promise<void> {
  const db = anyDb as Kysely<Record<string, Record<string, string>>>;
  await db.schema.alterTable('cases').addColumn('ip_number', 'text').execute();
  for (const name of ['status', 'diagnosis_group', 'claim_type', 'decided_on', 'denied_on'])
    await db.schema.alterTable('work').addColumn(name, 'text').execute();

  // Insights used to look this day up among the case's letters.
  await sql`update outcomes set appealed_on = (
    select max(sent_on) from appeals join cases on cases.id = appeals.case_id
    where (cases.desk, cases.payer, cases.claim_key) = (outcomes.owner, outcomes.payer, outcomes.claim_key)
      and sent_on <= outcomes.decided_on
  ) where appealed_on is null`.execute(db);

  const index = (name: string, table: string, columns: string[]) =>
    db.schema.createIndex(name).on(table).columns(columns);
  await index('work_by_clock', 'work', ['desk', 'clock', 'due_ms']).execute();
  await index('checks_by_outcome', 'checks', ['desk', 'outcome']).execute();
  const denied = (name: string, columns: string[]) =>
    index(name, 'work', ['desk', ...columns])
      .where(sql.ref('denied_on'), 'is not', null)
      .execute();
  await denied('denials_by_pattern', [...PATTERN, 'denied_on']);
  await denied('denials_by_day', ['denied_on', ...PATTERN]);
  const isPostgres = db.getExecutor().adapter instanceof PostgresAdapter;
  const decided = (name: string, columns: string[]) =>
    index(name, 'outcomes', ['owner', 'superseded_on', ...columns, ...RESULT])
      .expression(isPostgres ? sql`appealed_on` : DAYS_TO_DECIDE)
      .execute();
  await decided('results_by_pattern', [...PATTERN, 'decided_on']);
  await decided('results_by_day', ['decided_on', ...PATTERN]);

  await db.deleteFrom('upkeep').where('name', '=', 'hasMigratedCases').execute();
  if (await db.selectFrom('cases').select('id').limit(1).executeTakeFirst())
    await db.insertInto('upkeep').values({ name: 'hasMigratedCases', value: 'true' }).execute();
}
