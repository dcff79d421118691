import type { Kysely } from 'kysely';

/** The register shows what was written off, and an advice's unposted row can be checked against its case's patient. */
export async function writtenOff(anyDb: Kysely<unknown>): Promise<void> {
  const db = anyDb as Kysely<Record<string, Record<string, string>>>;
  await db.schema.alterTable('work').addColumn('written_off_paise', 'bigint').execute();
  await db.schema.alterTable('unposted_rows').addColumn('name_mark', 'text').execute();

  await db.deleteFrom('upkeep').where('name', '=', 'hasMigratedCases').execute();
  if (await db.selectFrom('cases').select('id').limit(1).executeTakeFirst())
    await db.insertInto('upkeep').values({ name: 'hasMigratedCases', value: 'true' }).execute();
}
