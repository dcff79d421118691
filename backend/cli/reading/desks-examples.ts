import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Example } from '@shared/reading/examples';
import { examplesOfDesk } from '../../desk/examples/examples';
import { LEDGER_FILE } from '../../platform/database/connect';

/** A data folder's examples of wordings. Where there is no ledger, none is made. */
export async function examplesIn(options: { data: string; desk?: string }): Promise<Example[]> {
  if (!process.env.DATABASE_URL && !existsSync(join(options.data, LEDGER_FILE))) return [];
  const { withDataFolder } = await import('../../server/service/open-data-folder');
  return withDataFolder(options, ({ ledger, operator }) => examplesOfDesk(ledger.db, operator.desk));
}
