import type { WhichClaim } from '@shared/api/privacy';
import { claimKey } from '@shared/claims/claim-key';
import { rewriteTexts } from '@shared/privacy/mentions';
import type { ExpressionBuilder, Kysely } from 'kysely';
import type { Db } from '../platform/database/connect';
import type { Held } from './holdings';

export type Row = Record<string, string | number | null>;
type AnyTables = Record<string, Row>;
export type AnyRow = ExpressionBuilder<AnyTables, string>;

/** The names of tables and columns were checked where the holdings list them. */
export const anyTable = (db: Db) => db as unknown as Kysely<AnyTables>;

export interface Whose {
  caseIds: string[];
  claims: WhichClaim[];
}

/** A record that names no payer goes by its number alone. */
const isOfClaim = (row: AnyRow, { claimNumber, payer }: WhichClaim) =>
  row.and([
    row('claim_key', '=', claimKey(claimNumber)),
    row.or([row('payer', 'is', null), ...(payer ? [row('payer', '=', payer)] : [])]),
  ]);

const isOwn =
  ({ caseId, byClaim }: Held, { caseIds, claims }: Whose) =>
  (row: AnyRow) =>
    row.or([
      ...(caseId && caseIds.length > 0 ? [row(caseId, 'in', caseIds)] : []),
      ...(byClaim ? claims.map((claim) => isOfClaim(row, claim)) : []),
    ]);

export const ownRows = (db: Db, held: Held, whose: Whose): Promise<Row[]> =>
  anyTable(db).selectFrom(held.table).selectAll().where(isOwn(held, whose)).execute();

/** Resolves to how many there were. */
export async function removeOwnRows(db: Db, held: Held, whose: Whose): Promise<number> {
  const own = isOwn(held, whose);
  if (!held.emptied) {
    return Number((await anyTable(db).deleteFrom(held.table).where(own).executeTakeFirstOrThrow()).numDeletedRows);
  }
  const empty = Object.fromEntries(held.emptied.map((column) => [column, null]));
  const update = anyTable(db).updateTable(held.table).set(empty).where(own);
  return Number((await update.executeTakeFirstOrThrow()).numUpdatedRows);
}

/** Rewrites the free text of these rows. Resolves to those that changed. */
export async function rewriteRows(
  db: Db,
  { table, key, text = [], json = [] }: Held,
  rows: Row[],
  rewrite: (text: string) => string,
  unlisted?: (claimNumber: string) => boolean,
): Promise<Row[]> {
  const rewriteJson = (stored: string) => JSON.stringify(rewriteTexts(JSON.parse(stored), rewrite, unlisted));
  const changed: Row[] = [];
  for (const row of rows) {
    const fresh = [...text, ...json].flatMap((column) => {
      const was = row[column];
      const now = typeof was === 'string' ? (json.includes(column) ? rewriteJson : rewrite)(was) : was;
      return now === was ? [] : [[column, now]];
    });
    if (fresh.length === 0) continue;
    await anyTable(db)
      .updateTable(table)
      .set(Object.fromEntries(fresh))
      .where((stored) => stored.and(Object.fromEntries(key.map((column) => [column, row[column]]))))
      .execute();
    changed.push(row);
  }
  return changed;
}
