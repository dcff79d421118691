import { createHash } from 'node:crypto';
import type { Bulletin } from '@shared/history/bulletin';
import canonicalize from 'canonicalize';
import type { Change } from '../database/change';
import { fromJson, toJson } from '../database/json';
import type { Records } from './recall';

export type NewBulletin = Omit<Bulletin, 'id' | 'synthetic'>;

/** Newest first. A payer issues a handful a year, so they are filtered in memory. */
export async function listBulletins({ db, synthetic }: Records): Promise<Bulletin[]> {
  const rows = await db.selectFrom('bulletins').selectAll().orderBy('effective_on', 'desc').orderBy('id').execute();
  return rows.map(({ id, payer, reason, diagnosis_group, effective_on, text, requires }) => ({
    id,
    payer,
    reason,
    diagnosisGroup: diagnosis_group,
    effectiveOn: effective_on,
    text,
    requires: fromJson(requires),
    synthetic,
  }));
}

/** A bulletin's id is made from its content, so adding it twice changes nothing. */
export async function addBulletin(change: Change, bulletin: NewBulletin): Promise<{ id: string; added: boolean }> {
  const { payer, reason, diagnosisGroup, effectiveOn, text, requires } = bulletin;
  const content = { payer, reason, diagnosis_group: diagnosisGroup, effective_on: effectiveOn, text };
  const id = createHash('sha256')
    .update(`${canonicalize({ ...content, requires })}`)
    .digest('hex')
    .slice(0, 16);
  const added = await change.db
    .insertInto('bulletins')
    .values({ ...content, id, desk: change.actor.desk, requires: toJson(requires) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (added) {
    await change.audit('bulletin.add', id, { payer, effectiveOn });
    await change.announce('history');
  }
  return { id, added: added !== undefined };
}

export async function withdrawBulletin(change: Change, id: string): Promise<void> {
  const removed = await change.db.deleteFrom('bulletins').where('id', '=', id).returning('id').executeTakeFirst();
  if (!removed) return;
  await change.audit('bulletin.withdraw', id);
  await change.announce('history');
}
