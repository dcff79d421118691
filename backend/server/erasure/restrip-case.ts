import { withoutPatient } from '@shared/privacy/redact';
import type { Case } from '../../desk/cases/find-case';
import type { Change } from '../../platform/database/change';
import { HELD } from '../../privacy/holdings';
import { ownRows } from '../../privacy/rows';
import { rewriteHeld } from './remove-mentions';

/** A case that was opened from a list learns its patient's name later. What was written until then may hold it. */
export async function restripCase(change: Change, { id, claim }: Case, { isNew }: { isNew: boolean }): Promise<void> {
  if (!claim.patientName && !claim.policyNumber) return;
  // Only imported history is older than its case.
  for (const held of HELD.filter(({ caseId, byClaim, text, json }) => (caseId ? !isNew : byClaim) && (text || json))) {
    const rows = await ownRows(change.db, held, { caseIds: [id], claims: held.caseId ? [] : [claim] });
    await rewriteHeld(change, held, rows, (text) => withoutPatient(text, claim));
  }
}
