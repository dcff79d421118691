import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { key, required } from './columns';

const zeroAtFirst = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

export async function people(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('desks')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('hospital', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('forbids_own_approval', 'integer', zeroAtFirst)
    .addColumn('paired_pcs_only', 'integer', zeroAtFirst)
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
    .addColumn('pin_hash', 'text')
    .addColumn('code_hash', 'text')
    .addColumn('code_expires_at', 'text')
    .addColumn('disabled', 'integer', zeroAtFirst)
    .addUniqueConstraint('people_once', ['username'])
    .execute();

  await db.schema
    .createTable('sessions')
    .addColumn('token_hash', 'text', key)
    .addColumn('person_id', 'text', required)
    .addColumn('pc_id', 'text')
    .addColumn('expires_at', 'text', required)
    .execute();

  await db.schema
    .createTable('pcs')
    .addColumn('id', 'text', key)
    .addColumn('desk', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('code_hash', 'text')
    .addColumn('code_expires_at', 'text')
    .addColumn('token_hash', 'text')
    .addColumn('paired_at', 'text')
    .execute();

  await db.schema
    .createTable('shifts')
    .addColumn('pc_id', 'text', required)
    .addColumn('person_id', 'text', required)
    .addColumn('ends_at', 'text', required)
    .addColumn('wrong_pins', 'integer', required)
    .addPrimaryKeyConstraint('shifts_key', ['pc_id', 'person_id'])
    .execute();

  await db.schema
    .createTable('guesses')
    .addColumn('target', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('tries', 'integer', required)
    .addColumn('until', 'text', required)
    .addPrimaryKeyConstraint('guesses_key', ['target', 'address'])
    .execute();
}
