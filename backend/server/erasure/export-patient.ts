import type { WhichClaim } from '@shared/api/privacy';
import type { Change } from '../../platform/database/change';
import type { Held } from '../../privacy/holdings';
import type { Row } from '../../privacy/rows';
import { recordsOf } from './records-of';

const readable = ({ json = [], notExported = [] }: Held, row: Row) =>
  Object.fromEntries(
    Object.entries(row)
      .filter(([column]) => !notExported.includes(column))
      .map(([column, value]) => [column, json.includes(column) ? JSON.parse(`${value}`) : value]),
  );

/** Hindsight and the PCs hold only copies of these rows. */
export async function exportPatient(change: Change, claims: WhichClaim[]) {
  const { tables, whose, count } = await recordsOf(change.db, claims);
  await change.audit('privacy.export', change.actor.desk, { cases: whose.caseIds, records: count });
  const records = tables.map(({ held, rows }) => [held.table, rows.map((row) => readable(held, row))] as const);
  return { exportedAt: change.at, records: Object.fromEntries(records) };
}
