import { isDeepStrictEqual } from 'node:util';
import { claimKey } from '@shared/claims/claim-key';
import { type Mention, mentionRemover, rewriteTexts, runsOf } from '@shared/privacy/mentions';
import * as z from 'zod';
import { markStale } from '../../memory/outbox/outbox';
import { memoryIdOf } from '../../memory/outbox/outcome-documents';
import { claimMemoryId, verdictMemoryId } from '../../memory/outbox/triage-documents';
import type { OutcomeRow } from '../../memory/records/outcome-rows';
import type { Change } from '../../platform/database/change';
import type { Keys } from '../../platform/folder/keys';
import { HELD, type Held } from '../../privacy/holdings';
import { ownPatient } from '../../privacy/patients-of';
import { type AnyRow, anyTable, type Row, rewriteRows } from '../../privacy/rows';
import { seal, unseal } from '../../privacy/sealed';

export function memoryIdsOf(table: string, row: Row): string[] {
  if (table === 'outcomes') return [memoryIdOf(row as OutcomeRow)];
  return table === 'triage_claims' ? [claimMemoryId(`${row.id}`), verdictMemoryId(`${row.id}`)] : [];
}

/** Rewrites rows, and Hindsight's copies of them. Resolves to how many changed, and their names in the outbox. */
export async function rewriteHeld(change: Change, held: Held, ...rest: Rewriting) {
  const changed = await rewriteRows(change.db, held, ...rest);
  const memoryIds = changed.flatMap((row) => memoryIdsOf(held.table, row));
  await markStale(change, memoryIds);
  return { count: changed.length, memoryIds };
}
type Rewriting = [rows: Row[], rewrite: (text: string) => string, unlisted?: (claimNumber: string) => boolean];

/** SQLite lowers only A to Z, so any other letter that has a case is left to the pattern that follows. */
export const holdsRuns = (row: AnyRow, column: string, runs: string[]) =>
  row(row.fn('lower', [column]), 'like', `%${runs.join('%').replace(/(?![a-z])\p{Ll}/gu, '%')}%`);

const spaced = (runs: string[]) => ` ${runs.join(' ')} `;

/** A program may build its `Idempotency-Key` from a claim's number. A random one holds a short number only by chance. */
async function forgetDeliveries({ db }: Change, mentions: Mention[]): Promise<void> {
  const alike = await anyTable(db)
    .selectFrom('deliveries')
    .select('key')
    .where((row) => row.or(mentions.map((runs) => holdsRuns(row, 'key', runs))))
    .execute();
  for (const key of alike.map((row) => `${row.key}`)) {
    const given = key.slice(key.indexOf(':') + 1);
    const namesPatient = mentions.some((runs) => spaced(runsOf(given)).includes(spaced(runs)));
    if (namesPatient && !z.uuid().safeParse(given).success)
      await db.deleteFrom('deliveries').where('key', '=', key).execute();
  }
}

/** The database cannot search what is sealed, so each row is opened. */
async function removeSealedMentions({ db }: Change, keys: Keys, { table, caseId, sealed }: Held, mentions: Mention[]) {
  if (!sealed || !caseId) return;
  const removeAny = mentionRemover(mentions);
  for (const row of await anyTable(db).selectFrom(table).select([caseId, sealed]).execute()) {
    const value = await unseal(keys, row[sealed] as string | null);
    if (isDeepStrictEqual(rewriteTexts(value, removeAny), value)) continue;
    const rewrite = mentionRemover(mentions, await ownPatient(db, { caseId: row[caseId] }));
    const resealed = { [sealed]: await seal(keys, rewriteTexts(value, rewrite)) };
    await anyTable(db).updateTable(table).set(resealed).where(sealed, '=', `${row[sealed]}`).execute();
  }
}

/** Takes a patient out of everyone else's records: a letter that cites their win, a note, the reason for a rule. */
export async function removeMentions(change: Change, keys: Keys, mentions: Mention[], claimKeys: string[]) {
  const isErased = (claimNumber: string) => claimKeys.includes(claimKey(claimNumber));
  // A short number is not looked for in text, but is still taken off lists of claims.
  const listed = claimKeys.map((key) => [`"${runsOf(key).join('%')}"`]);
  const all = { count: 0, memoryIds: [] as string[] };
  for (const held of HELD) {
    await removeSealedMentions(change, keys, held, mentions);
    const { table, text = [], json = [] } = held;
    for (const column of [...text, ...json]) {
      const sought = json.includes(column) ? [...mentions, ...listed] : mentions;
      const rows = await anyTable(change.db)
        .selectFrom(table)
        .selectAll()
        .where((row) => row.or(sought.map((runs) => holdsRuns(row, column, runs))))
        .execute();
      for (const row of rows) {
        const record = { caseId: held.caseId && row[held.caseId], claimNumber: row.claim_key, payer: row.payer };
        const rewrite = mentionRemover(mentions, await ownPatient(change.db, record));
        const { count, memoryIds } = await rewriteHeld(change, held, [row], rewrite, isErased);
        all.count += count;
        all.memoryIds.push(...memoryIds);
      }
    }
  }
  await forgetDeliveries(change, mentions);
  return all;
}
