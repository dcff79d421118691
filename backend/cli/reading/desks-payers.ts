import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { learnPayers } from '@shared/vocabulary/payers';
import { loadPayers } from '../../desk/payers/known-payers';
import { connect, LEDGER_FILE, using } from '../../platform/database/connect';
import { migrationsOf } from '../../platform/database/migrate';

/** Learns the payers of a data folder before any file is read. It creates and changes nothing. */
export async function learnPayersOf(data: string, databaseUrl = process.env.DATABASE_URL): Promise<void> {
  learnPayers([], 'ledger');
  if (!databaseUrl && !existsSync(join(data, LEDGER_FILE))) return;
  await using(connect(data, databaseUrl), async (db) => {
    if ((await migrationsOf(db)).some((name) => name.endsWith('-payers'))) await loadPayers(db);
  });
}
