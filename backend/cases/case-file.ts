import type { CaseFile } from '@shared/api/cases';
import { claimKey } from '@shared/claims/claim-key';
import { appealsOf } from '../appeals/appeals';
import { toOutcome } from '../history/outcome-rows';
import type { Records } from '../history/recall';
import { enclosuresOf } from './enclosures';
import type { Case } from './find-case';

export async function caseFileOf({ db, synthetic }: Records, { id, claim }: Case): Promise<CaseFile> {
  const outcomes = await db
    .selectFrom('outcomes')
    .selectAll()
    .where((row) => row.and({ claim_key: claimKey(claim.claimNumber), payer: claim.payer }))
    .orderBy('decided_on', 'desc')
    .execute();
  return {
    id,
    claim,
    enclosures: await enclosuresOf(db, id),
    appeals: await appealsOf(db, id),
    outcomes: outcomes.map((row) => toOutcome(row, synthetic)),
  };
}
