import type { WhichClaim } from '@shared/api/privacy';
import type { Change } from '../../platform/database/change';
import type { Keys } from '../../platform/folder/keys';
import type { Held } from '../../privacy/holdings';
import type { Row } from '../../privacy/rows';
import { unseal } from '../../privacy/sealed';
import { recordsOf } from './records-of';

async function readable(keys: Keys, { json = [], sealed, notExported = [] }: Held, row: Row) {
  const columns = Object.entries(row)
    .filter(([column]) => !notExported.includes(column))
    .map(([column, value]) => [column, json.includes(column) ? JSON.parse(`${value}`) : value]);
  const opened = sealed && { [sealed]: await unseal(keys, row[sealed] as string | null) };
  return { ...Object.fromEntries(columns), ...opened };
}

/** Hindsight and the PCs hold only copies of these rows. */
export async function exportPatient(change: Change, keys: Keys, claims: WhichClaim[]) {
  const { tables, whose, count } = await recordsOf(change.db, claims);
  await change.audit('privacy.export', change.actor.desk, { cases: whose.caseIds, records: count });
  const records = tables.map(
    async ({ held, rows }) => [held.table, await Promise.all(rows.map((row) => readable(keys, held, row)))] as const,
  );
  return { exportedAt: change.at, records: Object.fromEntries(await Promise.all(records)) };
}
