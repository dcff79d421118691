import { learnPayers, type PayerDetails } from '@shared/vocabulary/payers';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';

/** Loads the ledger's payers into `PAYERS`. Another copy of the service, or a command, may have added one. */
export async function loadPayers(db: Db): Promise<PayerDetails[]> {
  const rows = await db.selectFrom('payers').select('details').orderBy('id').execute();
  const all = rows.map(({ details }) => fromJson(details));
  learnPayers(all, 'ledger');
  return all;
}
