import { SPEAKERS } from '@shared/api/events';
import type { Claim } from '@shared/claims/claim';
import { paiseAtStake } from '@shared/claims/contested';
import { corrected } from '@shared/claims/corrections';
import { formatRupees } from '@shared/text/rupees';
import { STATUSES } from '@shared/vocabulary/claim-terms';
import { REASONS } from '@shared/vocabulary/reasons';
import type { Change } from '../../platform/database/change';
import { Refusal } from '../../platform/refusal';
import { type Arrival, addEvents } from './add-events';
import { type Case, findCase } from './find-case';

function describe(claim: Claim): string {
  if (!claim.status) return 'Read the claim. Its status is not stated.';
  const reasons = claim.reasons.map((reason) => REASONS[reason].name.toLowerCase()).join(', ');
  const inDispute = paiseAtStake(claim);
  return `Read the claim: ${STATUSES[claim.status].name.toLowerCase()}${reasons && ` (${reasons})`}.${inDispute ? ` ${formatRupees(inDispute)} is unpaid.` : ''}`;
}

/** Adds one reading to its claim's case. `messageId` names the reading among the case's events. */
export async function openCase(change: Change, arrival: Arrival): Promise<Case & { messageId: string }> {
  const read = corrected(arrival.claim, arrival.corrections ?? {});
  if (!read.payer) throw new Refusal(400, 'A case needs its insurer.');
  const [{ caseId, messageId, isNew, changed } = {}] = await addEvents(change, [arrival]);
  const found = await findCase(change.db, change.actor.desk, caseId ?? '');
  if (changed)
    await change.audit(isNew ? 'case.open' : 'case.update', found.id, {
      corrected: Object.keys(arrival.corrections ?? {}),
    });
  if (changed && found.life.currentMessage?.id === messageId)
    await change.say(found.id, SPEAKERS.auditor, describe(found.claim));
  return { ...found, messageId: messageId ?? '' };
}
