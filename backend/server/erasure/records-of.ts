import type { WhichClaim } from '@shared/api/privacy';
import { claimKey, numbersIn } from '@shared/claims/claim-key';
import { claimOf } from '../../desk/cases/find-case';
import type { Db } from '../../platform/database/connect';
import { Refusal } from '../../platform/refusal';
import { HELD, type Held } from '../../privacy/holdings';
import { ownRows, type Row } from '../../privacy/rows';
import { caseRowsOf, triageRowsOf } from './find-patient';

/** A claim that is named by its number alone, as triage knows it, is followed to its insurer's records. */
async function withPayer(db: Db, claim: WhichClaim, all: WhichClaim[]): Promise<WhichClaim> {
  const key = claimKey(claim.claimNumber);
  if (all.some(({ claimNumber, payer }) => payer && claimKey(claimNumber) === key)) return claim;
  const payers = new Set<WhichClaim['payer']>();
  for (const table of ['case_keys', 'outcomes', 'checks'] as const)
    for (const { payer } of await db.selectFrom(table).select('payer').where('claim_key', '=', key).execute())
      if (payer) payers.add(payer);
  const [payer = null, another] = payers;
  if (another) throw new Refusal(409, `More than one insurer has a claim numbered ${claim.claimNumber}. Name one.`);
  return { ...claim, payer };
}

/** Every row, at any desk, that is about these claims. */
export async function recordsOf(db: Db, chosen: WhichClaim[]) {
  const named = await Promise.all(chosen.map((claim) => withPayer(db, claim, chosen)));
  const cases = await caseRowsOf(db, named);
  const otherNumbers = cases.flatMap((row) =>
    numbersIn(claimOf(row))
      .filter((number) => !named.some(({ claimNumber }) => claimKey(claimNumber) === claimKey(number)))
      .map((claimNumber) => ({ claimNumber, payer: row.payer })),
  );
  const claims = [...named, ...otherNumbers];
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
