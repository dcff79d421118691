import type { Kysely } from 'kysely';
import { key, required } from './columns';

/** What the desk has said that a payer's wording means. */
export async function examples(db: Kysely<unknown>): Promise<void> {
  let table = db.schema.createTable('examples').addColumn('id', 'text', key).addColumn('case_id', 'text');
  for (const name of ['desk', 'payer', 'about', 'words', 'means', 'by', 'at'])
    table = table.addColumn(name, 'text', required);
  await table.execute();
}
