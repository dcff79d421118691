import type { Kysely } from 'kysely';
import { required } from './columns';

export async function imports(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('imports')
    .addColumn('id', 'text', required)
    .addColumn('desk', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('at', 'text', required)
    .addColumn('person_id', 'text', required)
    .addColumn('imported', 'integer', required)
    .addColumn('cases', 'integer', required)
    .addColumn('bulletins', 'text', required)
    .addColumn('words', 'text', required)
    .addPrimaryKeyConstraint('imports_key', ['id', 'desk'])
    .execute();
  await db.schema
    .createTable('imported_outcomes')
    .addColumn('claim_key', 'text', required)
    .addColumn('payer', 'text', required)
    .addColumn('decided_on', 'text', required)
    .addColumn('import_id', 'text', required)
    .addColumn('wrote', 'text', required)
    .addColumn('replaced', 'text')
    .addPrimaryKeyConstraint('imported_outcomes_key', ['claim_key', 'payer', 'decided_on', 'import_id'])
    .execute();
}
