import type { Kysely } from 'kysely';
import { required } from './columns';

export async function registers(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('outcomes').addColumn('appealed_on', 'text').execute();
  await db.schema
    .createTable('register_words')
    .addColumn('desk', 'text', required)
    .addColumn('word_hash', 'text', required)
    .addColumn('meaning', 'text', required)
    .addPrimaryKeyConstraint('register_words_key', ['desk', 'word_hash'])
    .execute();
}
