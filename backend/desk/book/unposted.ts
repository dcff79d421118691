import type { AdviceRow } from '@shared/api/book';
import { MAX_LISTED } from '@shared/api/cases';
import { claimKey } from '@shared/claims/claim-key';
import { claimWithoutPatient } from '@shared/claims/without-patient';
import { wordsOfName } from '@shared/privacy/mentions';
import { batchesOf } from '../../platform/database/batches';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { fromJson, toJson } from '../../platform/database/tables/json';
import { type Keys, keyedHash } from '../../platform/folder/keys';
import { digestOf } from '../../privacy/stay-key';

/** Only a case may hold a patient's name, so a kept row has this to compare. */
export function nameMark(keys: Keys, name: string | null): string | null {
  const words = wordsOfName(name ?? '');
  return name && keyedHash(keys, 'unposted-name', words.sort().join(' '));
}

function idOf(keys: Keys, { keptId, claim: { claimNumber, patientName, utr, decidedOn, receivedPaise } }: AdviceRow) {
  const whose = claimNumber ? claimKey(claimNumber) : nameMark(keys, patientName);
  return keptId ?? digestOf([whose, utr ?? decidedOn, receivedPaise].join());
}

/** Gives the mark of the name that a kept row had on its advice. */
export async function keptMarks(db: Db, keys: Keys, desk: string) {
  const kept = await db.selectFrom('unposted_rows').select(['id', 'name_mark']).where('desk', '=', desk).execute();
  const marks = new Map(kept.map(({ id, name_mark }) => [id, name_mark]));
  return (row: AdviceRow) => (row.claim.patientName ? null : marks.get(idOf(keys, row)));
}

/** Keeps the rows of an advice that were not posted, and drops those that now were. */
export async function keepUnposted(change: Change, keys: Keys, left: AdviceRow[], posted: AdviceRow[]) {
  const {
    db,
    actor: { desk },
    at,
  } = change;
  for (const ids of batchesOf(posted.map((row) => idOf(keys, row))))
    await db.deleteFrom('unposted_rows').where('desk', '=', desk).where('id', 'in', ids).execute();
  const rows = left.map((row) => ({
    desk,
    at,
    id: idOf(keys, row),
    claim_key: claimKey(row.claim.claimNumber ?? ''),
    payer: row.claim.payer,
    name_mark: nameMark(keys, row.claim.patientName),
    claim: toJson(claimWithoutPatient(row.claim, row.claim)),
  }));
  for (const batch of batchesOf(rows))
    await db
      .insertInto('unposted_rows')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

export async function unpostedRows(db: Db, desk: string) {
  const own = db.selectFrom('unposted_rows').select(['id', 'claim']).where('desk', '=', desk);
  const rows = await own.orderBy('at').orderBy('claim_key').limit(MAX_LISTED.claims).execute();
  return rows.map(({ id, claim }) => ({ id, claim: fromJson(claim) }));
}

export async function removeUnposted(change: Change, id: string): Promise<void> {
  const { desk } = change.actor;
  await change.db.deleteFrom('unposted_rows').where('desk', '=', desk).where('id', '=', id).execute();
  await change.audit('case.advice', desk, { removed: 1 });
  await change.announce('cases');
}
