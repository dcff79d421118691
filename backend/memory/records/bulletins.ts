import { createHash } from 'node:crypto';
import type { Bulletin, NewBulletin } from '@shared/history/bulletin';
import canonicalize from 'canonicalize';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import type { HistoryTables } from '../../platform/database/tables/history';
import { fromJson, toJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import type { Records } from './recall';

type BulletinRow = HistoryTables['bulletins'];

/** Newest first. A payer issues a handful a year, so they are filtered in memory. */
export const bulletinRows = (db: Db): Promise<BulletinRow[]> =>
  db.selectFrom('bulletins').selectAll().orderBy('effective_on', 'desc').orderBy('id').execute();

export const toBulletin = (row: BulletinRow, synthetic: boolean): Bulletin => ({
  id: row.id,
  payer: row.payer,
  reason: row.reason,
  diagnosisGroup: row.diagnosis_group,
  effectiveOn: row.effective_on,
  text: row.text,
  requires: fromJson(row.requires),
  ...(row.terms && { terms: fromJson(row.terms) }),
  synthetic,
});

const termsOf = (row: Omit<BulletinRow, 'id'>) =>
  canonicalize([
    row.payer,
    row.reason,
    row.diagnosis_group,
    row.effective_on,
    fromJson(row.requires),
    ...(row.terms ? [fromJson(row.terms)] : []),
  ]);

/** What a payer requires holds for every desk. The text, which may be a letter about one patient, stays with its own. */
export async function listBulletins({ db, synthetic }: Records, desk: string): Promise<Bulletin[]> {
  const rows = await bulletinRows(db);
  const known = new Set(rows.filter((row) => row.desk === desk).map(termsOf));
  return rows.flatMap((row): Bulletin[] => {
    if (row.desk === desk) return [toBulletin(row, synthetic)];
    if (known.has(termsOf(row))) return [];
    known.add(termsOf(row));
    return [{ ...toBulletin(row, synthetic), text: '', fromOtherDesk: true }];
  });
}

/** A bulletin that the desk already has changes nothing. */
export async function addBulletin(change: Change, bulletin: NewBulletin): Promise<{ id: string; added: boolean }> {
  const { payer, reason, diagnosisGroup, effectiveOn, text, requires, terms } = bulletin;
  const { desk } = change.actor;
  const row = {
    desk,
    payer,
    reason,
    diagnosis_group: diagnosisGroup,
    effective_on: effectiveOn,
    text,
    requires: toJson(requires),
    terms: terms ? toJson(terms) : null,
  };
  const id = createHash('sha256')
    .update(`${desk} ${termsOf(row)} ${text}`)
    .digest('hex')
    .slice(0, 16);
  const sameDay = await change.db
    .selectFrom('bulletins')
    .selectAll()
    .where((held) => held.and({ desk, effective_on: effectiveOn }))
    .execute();
  const known = sameDay.find((held) => held.id === id || (held.text === text && termsOf(held) === termsOf(row)));
  if (known) return { id: known.id, added: false };

  await change.db
    .insertInto('bulletins')
    .values({ ...row, id })
    .execute();
  await change.audit('bulletin.add', id, { payer, effectiveOn });
  await change.announce('history');
  return { id, added: true };
}

/** Gives the bulletin that was withdrawn, if there was one. */
export async function withdrawBulletin(change: Change, id: string): Promise<Bulletin | undefined> {
  const found = await change.db.selectFrom('bulletins').selectAll().where('id', '=', id).executeTakeFirst();
  if (!found) return;
  if (found.desk !== change.actor.desk)
    throw new Refusal(403, 'Another desk added this bulletin, and only that desk can withdraw it.');
  await change.db.deleteFrom('bulletins').where('id', '=', id).execute();
  await change.audit('bulletin.withdraw', id);
  await change.announce('history');
  return toBulletin(found, false);
}
