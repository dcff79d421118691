import type { WhichClaim } from '@shared/api/privacy';
import type { Change } from '../database/change';
import type { Held } from './holdings';
import { recordsOf } from './records-of';
import type { Row } from './rows';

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
