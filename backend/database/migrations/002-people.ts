import type { Kysely } from 'kysely';
import { key, required } from './columns';

export async function people(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('desks')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('hospital', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('forbids_own_approval', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('created_at', 'text', required)
    .execute();

  await db.schema
    .createTable('people')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('username', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('roles', 'text', required)
    .addColumn('password_hash', 'text', required)
    .addUniqueConstraint('people_once', ['username'])
    .execute();

  await db.schema
    .createTable('sessions')
    .addColumn('token_hash', 'text', key)
    .addColumn('person_id', 'text', required)
    .addColumn('expires_at', 'text', required)
    .execute();
}
