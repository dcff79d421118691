import { MAX_CLAIMS_OF_A_PATIENT, type WhichClaim } from '@shared/api/privacy';
import { claimKey } from '@shared/claims/claim-key';
import { PAYERS, type Payer } from '@shared/vocabulary/payers';
import type { DeskData } from '../../memory/stores';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import type {} from '../../platform/folder/data-folder';
import type { Entry } from '../../platform/folder/journal';
import { claimMark, markOf, WORDS } from '../../privacy/erasures';
import { erasePatient } from '../erasure/erase-patient';

/** The erasures that a restored ledger has not had, each with its latest moment. */
async function missedErasures(db: Db, journal: Entry[]): Promise<Map<string, string>> {
  const had = new Map((await db.selectFrom('erasures').selectAll().execute()).map(({ mark, at }) => [mark, at]));
  const missed = new Map<string, string>();
  for (const { kind, id, at } of journal) {
    if (kind === 'erased' && at > (missed.get(id) ?? had.get(id) ?? '')) missed.set(id, at);
  }
  return missed;
}

/** A mark cannot be read backwards, so every claim is marked in turn. Gives those that match, by claim number. */
async function claimsMarked({ ledger: { db }, keys }: DeskData, marks: Map<string, string>): Promise<WhichClaim[][]> {
  const found = new Map<string, Set<WhichClaim['payer']>>();
  const markedAt = (word: string) => marks.get(markOf(keys, word));
  function consider(number: string | null, payer: WhichClaim['payer'], caseId?: string) {
    if (!number || !(claimMark(markedAt, { claimNumber: number, payer }) || (caseId && markedAt(caseId)))) return;
    // A claim with no insurer would otherwise be followed to whichever one has its number in the backup.
    const erasedWith = (Object.keys(PAYERS) as Payer[]).filter((payer) =>
      markedAt(WORDS.claim({ claimNumber: number, payer })),
    );
    found.set(claimKey(number), new Set([...(found.get(claimKey(number)) ?? []), payer, ...erasedWith]));
  }
  for (const row of await db.selectFrom('cases').select(['id', 'claim_key', 'payer']).execute()) {
    consider(row.claim_key, row.payer, row.id);
  }
  for (const table of ['outcomes', 'checks'] as const) {
    for (const row of await db.selectFrom(table).select(['claim_key', 'payer']).distinct().execute()) {
      consider(row.claim_key, row.payer);
    }
  }
  for (const { claim } of await db.selectFrom('triage_claims').select('claim').execute()) {
    consider(fromJson(claim).claimNumber, null);
  }
  return [...found].map(([claimNumber, payers]) => [...payers].map((payer) => ({ claimNumber, payer })));
}

/** Erases from a restored ledger whoever was erased after its backup was made. Resolves to the number of claims. */
export async function eraseAgain(folder: DeskData, journal: Entry[]): Promise<number> {
  const { ledger, operator } = folder;
  const missed = await missedErasures(ledger.db, journal);
  if (missed.size === 0) return 0;
  const claims = await claimsMarked(folder, missed);
  // A claim that the backup never held must stay erased too, when a PC or a register brings it back.
  for (const marks of batchesOf([...missed].map(([mark, at]) => ({ mark, at })))) {
    await ledger.db
      .insertInto('erasures')
      .values(marks)
      .onConflict((conflict) =>
        conflict.column('mark').doUpdateSet(({ ref }) => ({ at: ref('excluded.at'), lifted: 0 })),
      )
      .execute();
  }
  for (const some of batchesOf(claims, MAX_CLAIMS_OF_A_PATIENT)) await erasePatient(folder, operator, some.flat());
  return claims.length;
}
