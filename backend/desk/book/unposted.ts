import { MAX_LISTED } from '@shared/api/cases';
import type { Posting } from '@shared/claims/book/advice';
import type { Claim } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { claimWithoutPatient } from '@shared/claims/without-patient';
import { batchesOf } from '../../platform/database/batches';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { fromJson, toJson } from '../../platform/database/tables/json';
import { digestOf } from '../../privacy/stay-key';

/** Only a case may hold a patient's name. With no name at all, this row would pass for the case that has its number. */
const OTHER_PATIENT = 'Another patient';

const idOf = ({ claimNumber, utr, decidedOn, receivedPaise }: Claim) =>
  digestOf([claimKey(claimNumber ?? ''), utr ?? decidedOn, receivedPaise].join());

/** Keeps the rows of an advice that were not posted, and drops those that now were. */
export async function keepUnposted({ db, actor: { desk }, at }: Change, left: [Claim, Posting][], posted: Claim[]) {
  for (const batch of batchesOf(posted))
    await db.deleteFrom('unposted_rows').where('desk', '=', desk).where('id', 'in', batch.map(idOf)).execute();
  const rows = left.map(([claim, posting]) => ({
    ...{ desk, at, id: idOf(claim), claim_key: claimKey(claim.claimNumber ?? ''), payer: claim.payer },
    claim: toJson({ ...claimWithoutPatient(claim, claim), patientName: posting === 'clash' ? OTHER_PATIENT : null }),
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
