import { formatDay } from '@shared/text/dates';
import type { Verdict } from '@shared/triage/marks/filed-claim';
import type { Change } from '../platform/database/change';
import { Refusal } from '../platform/refusal';
import { findRow } from './claim-rows';
import { keepVerdict } from './keep-claims';
import { openClaimsLinkedTo, scoreAgain } from './score-claims';

/** Records what an investigator decided. Returns how many open claims' scores moved because of it. */
export async function recordVerdict(change: Change, claimNumber: string, verdict: Verdict, note: string | null) {
  const row = await findRow(change.db, change.actor.desk, claimNumber);
  if (!row) throw new Refusal(404, 'This desk has scored no such claim.');
  if (verdict.closedOn > change.today) throw new Refusal(400, 'A verdict cannot be dated in the future.');
  if (verdict.closedOn < row.intimated_on)
    throw new Refusal(
      400,
      `A verdict cannot be dated before the claim was intimated, on ${formatDay(row.intimated_on)}.`,
    );
  await keepVerdict(change, claimNumber, verdict, { note });
  const rescored = await scoreAgain(change, await openClaimsLinkedTo(change, row));
  await change.audit('triage.verdict', row.audit_id, { ...verdict, was: row.decision, rescored });
  await change.announce('triage');
  return { rescored };
}
