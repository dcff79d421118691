import { PATIENT_FIELDS } from '@shared/claims/claim';
import { numbersIn } from '@shared/claims/claim-key';
import { withoutPatient } from '@shared/privacy/redact';
import type { Case } from '../../desk/cases/find-case';
import type { Change } from '../../platform/database/change';
import { HELD } from '../../privacy/holdings';
import { ownRows } from '../../privacy/rows';
import { rewriteHeld } from './remove-mentions';

/** A case that was opened from a list learns its patient's name later. What was written until then may hold it. */
export async function restripCase(change: Change, { id, claim, outcomes }: Case): Promise<void> {
  if (!PATIENT_FIELDS.some((field) => claim[field])) return;
  const claims = numbersIn(claim).map((claimNumber) => ({ claimNumber, payer: claim.payer }));
  for (const held of HELD.filter(({ caseId, byClaim, text, json }) => (caseId || byClaim) && (text || json))) {
    const rows = await ownRows(change.db, held, { caseIds: [id], claims: held.caseId ? [] : claims });
    await rewriteHeld(change, held, rows, (text) => withoutPatient(text, claim));
  }
  if (outcomes.length > 0) await change.announce('history');
}
