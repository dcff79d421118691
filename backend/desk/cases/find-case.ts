import type { CaseFile } from '@shared/api/cases';
import { BLANK_CLAIM, type Claim } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { corrected } from '@shared/claims/corrections';
import type { Payer } from '@shared/vocabulary/payers';
import type { Db } from '../../platform/database/connect';
import type { CaseTables, EarlierDenial } from '../../platform/database/tables/cases';
import { fromJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';

export interface Case extends Pick<CaseFile, 'id' | 'claim'> {
  desk: string;
  seenAt: string;
  notedAt: string | null;
  earlierDenial: EarlierDenial | null;
}

/** A reading that was stored before a field existed does not state it. */
export const readingOf = (row: Pick<CaseTables['cases'], 'reading'>): Claim => ({
  ...BLANK_CLAIM,
  ...fromJson(row.reading),
});

export function toCase(row: CaseTables['cases']): Case {
  const claim = corrected(readingOf(row), fromJson(row.corrections));
  const earlier = row.earlier_denial ? fromJson(row.earlier_denial) : null;
  const own = { patientName: row.patient_name, policyNumber: row.policy_number };
  return {
    id: row.id,
    desk: row.desk,
    claim: { ...claim, ...own, payer: row.payer, claimNumber: claim.claimNumber ?? row.claim_key },
    seenAt: row.seen_at,
    notedAt: row.noted_at,
    earlierDenial: earlier && { ...earlier, claim: { ...BLANK_CLAIM, ...earlier.claim } },
  };
}

/** A desk sees only its own patients, so every look-up names the desk. */
export const casesOf = (db: Db, desk: string) => db.selectFrom('cases').selectAll().where('desk', '=', desk);

export const findCaseRow = (db: Db, desk: string, { payer, claimNumber }: { payer: Payer; claimNumber: string }) =>
  casesOf(db, desk).where('payer', '=', payer).where('claim_key', '=', claimKey(claimNumber)).executeTakeFirst();

export async function findCase(db: Db, desk: string, id: string): Promise<Case> {
  const row = await casesOf(db, desk).where('id', '=', id).executeTakeFirst();
  if (!row) throw new Refusal(404, 'This desk has no such case.');
  return toCase(row);
}
