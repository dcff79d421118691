import type { WebhookMessage } from '@shared/api/webhooks';
import { BLANK_CLAIM } from '@shared/claims/claim';
import { paiseOf } from '@shared/text/rupees';
import { openCase } from '../../desk/cases/open-case';
import type { DeskData } from '../../memory/stores';
import type { Change } from '../../platform/database/change';
import type {} from '../../platform/folder/data-folder';
import type { Gate } from '../../privacy/arrivals';
import { openClaim, receiveClaim } from '../../triage/open-claim';
import { recordVerdict } from '../../triage/record-verdict';
import { takeVerdict } from './verdicts';

type Work = (change: Change, gate: Gate) => Promise<unknown>;

/** What a message does to the ledger, by the panel's own code. Whatever waits on a network is done here, before it. */
export async function workFor(folder: DeskData, desk: string, message: WebhookMessage): Promise<Work> {
  const { type, data } = message;
  switch (type) {
    case 'claim.updated': {
      const { claimedAmount, approvedAmount, taxWithheld, receivedAmount, ...same } = data;
      const claim = {
        ...BLANK_CLAIM,
        ...same,
        claimedPaise: paiseOf(claimedAmount),
        approvedPaise: paiseOf(approvedAmount),
        taxWithheldPaise: paiseOf(taxWithheld),
        receivedPaise: paiseOf(receivedAmount),
      };
      const postedAt = 'timestamp' in message && message.timestamp && new Date(message.timestamp).toISOString();
      return (change, gate) =>
        openCase(change, { claim: gate.cleaned(claim, same), from: 'webhook', at: postedAt || change.at });
    }
    case 'appeal.decided':
      return (change, gate) => takeVerdict(change, gate.cleaned(data, data));
    case 'triage.claim': {
      const arrival = await receiveClaim(folder, desk, data);
      return (change) => openClaim(change, folder.keys, arrival, true);
    }
    case 'triage.verdict': {
      const { claimNumber, ...verdict } = data;
      return (change) => recordVerdict(change, claimNumber, verdict, null);
    }
  }
}
