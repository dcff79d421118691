import type { WhichClaim } from '@shared/api/privacy';
import type { Db } from '../database/connect';
import { Refusal } from '../refusal';
import { caseRowsOf, triageRowsOf } from './find-patient';
import { HELD, type Held } from './holdings';
import { ownRows, type Row } from './rows';

/** Every row, at any desk, that is about these claims. */
export async function recordsOf(db: Db, claims: WhichClaim[]) {
  const cases = await caseRowsOf(db, claims);
  const triage = await triageRowsOf(
    db,
    claims.map(({ claimNumber }) => claimNumber),
  );
  const whose = { caseIds: cases.map(({ id }) => id), claims };
  const tables: { held: Held; rows: Row[] }[] = [];
  for (const held of HELD) {
    const rows = held.table === 'triage_claims' ? triage : await ownRows(db, held, whose);
    if (rows.length > 0) tables.push({ held, rows });
  }
  if (tables.length === 0) throw new Refusal(404, 'The ledger holds no such claim. It may have been erased already.');
  return { cases, triage, whose, tables, count: tables.reduce((sum, { rows }) => sum + rows.length, 0) };
}
