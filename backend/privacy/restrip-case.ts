import { withoutPatient } from '@shared/privacy/own-identifiers';
import type { Case } from '../cases/find-case';
import type { Change } from '../database/change';
import { HELD } from './holdings';
import { rewriteHeld } from './remove-mentions';
import { ownRows } from './rows';

/** A case that was opened from a list learns its patient's name later. What was written until then may hold it. */
export async function restripCase(change: Change, { id, claim }: Case): Promise<void> {
  for (const held of HELD.filter(({ caseId, byClaim, text, json }) => (caseId || byClaim) && (text || json))) {
    // Checks are found by their case, which is indexed.
    const rows = await ownRows(change.db, held, { caseIds: [id], claims: held.caseId ? [] : [claim] });
    await rewriteHeld(change, held, rows, (text) => withoutPatient(text, claim));
  }
}
