import type { Kysely } from 'kysely';

const SUMS = [
  'billed_paise',
  'approved_paise',
  'tax_paise',
  'received_paise',
  'owed_paise',
  'short_paise',
  'disputed_paise',
];
const TEXTS = ['tpa', 'stage', 'admitted_on', 'discharged_on', 'filed_on', 'docket', 'numbers', 'payments', 'last_on'];

/** A case's line of work also holds its money, so that the register and the ageing are read from one table. */
export async function book(anyDb: Kysely<unknown>): Promise<void> {
  const db = anyDb as Kysely<Record<string, Record<string, string>>>;
  for (const name of SUMS) await db.schema.alterTable('work').addColumn(name, 'bigint').execute();
  for (const name of TEXTS) await db.schema.alterTable('work').addColumn(name, 'text').execute();
  for (const name of ['unsent', 'aged_day']) await db.schema.alterTable('work').addColumn(name, 'integer').execute();
  await db.deleteFrom('upkeep').where('name', '=', 'hasMigratedCases').execute();
  if (await db.selectFrom('cases').select('id').limit(1).executeTakeFirst())
    await db.insertInto('upkeep').values({ name: 'hasMigratedCases', value: 'true' }).execute();
}
