import { InputError } from '@shared/input-error';
import { type Kysely, Migrator } from 'kysely';
import type { Db } from './connect';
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
};

/** Brings the ledger up to date. One written by a newer ClaimShield is refused before anything in it changes. */
export async function migrate(db: Db): Promise<void> {
  const migrations = Object.fromEntries(Object.entries(MIGRATIONS).map(([name, up]) => [name, { up }]));
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new InputError('This ledger was written by a newer ClaimShield, and was left untouched. Update ClaimShield.');
  }
  if (error) throw error;
}
