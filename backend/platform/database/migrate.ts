import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import { type Kysely, sql } from 'kysely';
import { connect, connectInMemory, type Db, isPostgres, LEDGER_FILE, using } from './connect';
import { ledger } from './migrations/001-ledger';
import { people } from './migrations/002-people';
import { history } from './migrations/003-history';
import { cases } from './migrations/004-cases';
import { rules } from './migrations/005-rules';
import { checks } from './migrations/006-checks';
import { webhooks } from './migrations/007-webhooks';
import { worklist } from './migrations/008-worklist';
import { registers } from './migrations/009-registers';
import { triage } from './migrations/010-triage';
import { privacy } from './migrations/011-privacy';
import { owners } from './migrations/012-owners';
import { upkeep } from './migrations/013-upkeep';
import { erasures } from './migrations/014-erasures';
import { assumedOwners } from './migrations/015-assumed-owners';
import { caseEvents } from './migrations/016-case-events';
import { imports } from './migrations/017-imports';
import { bulletinTerms } from './migrations/018-bulletin-terms';
import { book } from './migrations/021-book';
import { payers } from './migrations/023-payers';
import { letters } from './migrations/024-letters';
import { house } from './migrations/025-house';
import { refused } from './migrations/026-refused';
import { examples } from './migrations/027-examples';
import { lessons } from './migrations/028-lessons';
import { writtenOff } from './migrations/029-written-off';
import { indexes } from './migrations/030-indexes';
import { latestLetters } from './migrations/031-latest-letters';
import { key } from './migrations/columns';

/** In order. A released migration is never edited: a change is a new one. */
const MIGRATIONS: Record<string, (db: Kysely<unknown>) => Promise<void>> = {
  '001-ledger': ledger,
  '002-people': people,
  '003-history': history,
  '004-cases': cases,
  '005-rules': rules,
  '006-checks': checks,
  '007-webhooks': webhooks,
  '008-worklist': worklist,
  '009-registers': registers,
  '010-triage': triage,
  '011-privacy': privacy,
  '012-owners': owners,
  '013-upkeep': upkeep,
  '014-erasures': erasures,
  '015-assumed-owners': assumedOwners,
  '016-case-events': caseEvents,
  '017-imports': imports,
  '018-bulletin-terms': bulletinTerms,
  '021-book': book,
  '023-payers': payers,
  '024-letters': letters,
  '025-house': house,
  '026-refused': refused,
  '027-examples': examples,
  '028-lessons': lessons,
  '029-written-off': writtenOff,
  '030-indexes': indexes,
  '031-latest-letters': latestLetters,
};

export const MIGRATION_NAMES = Object.keys(MIGRATIONS);

/** Any number will do, so long as every copy of the service takes the same lock. */
const POSTGRES_LOCK = 0x636c6d73;

/** The migrations that this database has had: none, if it holds no ledger. */
export async function migrationsOf(db: Db): Promise<string[]> {
  const found = isPostgres(db)
    ? sql`select 1 where to_regclass('migrations') is not null`
    : sql`select 1 from sqlite_master where name = 'migrations'`;
  if ((await found.execute(db)).rows.length === 0) return [];
  return (await db.selectFrom('migrations').select('name').orderBy('name').execute()).map(({ name }) => name);
}

/** Looks without creating anything. */
export async function holdsLedger(dataFolder: string, databaseUrl?: string): Promise<boolean> {
  if (!databaseUrl && !existsSync(join(dataFolder, LEDGER_FILE))) return false;
  return (await using(connect(dataFolder, databaseUrl), migrationsOf)).length > 0;
}

export function refuseNewer(migrations: string[], what = 'This ledger'): void {
  if (migrations.every((name) => MIGRATION_NAMES.includes(name))) return;
  throw new InputError(`${what} was written by a newer ClaimShield, and was left untouched. Update ClaimShield.`);
}

/** Applies those of `wanted` that are missing, inside the caller's transaction, and alone among all processes. */
export async function applyMigrations(db: Db, wanted = MIGRATION_NAMES): Promise<void> {
  // Any write takes SQLite's lock.
  await (isPostgres(db)
    ? sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`
    : sql`pragma user_version = ${sql.lit(wanted.length)}`
  ).execute(db);
  await db.schema.createTable('migrations').ifNotExists().addColumn('name', 'text', key).execute();
  const applied = await migrationsOf(db);
  refuseNewer(applied);
  for (const [name, up] of Object.entries(MIGRATIONS)) {
    if (applied.includes(name) || !wanted.includes(name)) continue;
    await up(db as Kysely<unknown>);
    await db.insertInto('migrations').values({ name }).execute();
  }
}

/**
 * Brings the ledger up to date, wholly or not at all. Kysely's own migrator uses no transaction on SQLite, where a kill
 * would leave half a schema. A ledger written by a newer ClaimShield is refused before anything in it changes.
 */
export async function migrate(db: Db): Promise<void> {
  const applied = await migrationsOf(db);
  refuseNewer(applied);
  if (applied.length < MIGRATION_NAMES.length) await db.transaction().execute((within) => applyMigrations(within));
}

/** The columns of each table that these migrations make, so that no list of them has to be kept by hand. */
export const tablesAfter = (migrations: string[]): Promise<Map<string, string[]>> =>
  using(connectInMemory(), async (db) => {
    await applyMigrations(db, migrations);
    const tables = (await db.introspection.getTables()).filter(({ name }) => name !== 'migrations');
    return new Map(tables.map(({ name, columns }) => [name, columns.map((column) => column.name)]));
  });
