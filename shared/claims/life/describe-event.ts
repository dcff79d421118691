import { formatRupees } from '../../text/rupees';
import { MESSAGE_STAGES, RESULTS, STATUSES } from '../../vocabulary/claim-terms';
import { LETTER_KINDS } from '../../vocabulary/letter-kinds';
import type { Claim } from '../claim';
import type { CaseEvent, Sending } from './case-event';
import type { Round } from './course';
import { takesBack } from './payments';

export const SENT_THINGS: Record<Sending['what'], { name: string }> = {
  ...LETTER_KINDS,
  preauth: { name: 'Request for pre-authorisation' },
  enhancement: { name: 'Request for enhancement' },
  discharge: { name: 'Request for final authorisation' },
  claim: { name: 'Claim file' },
  appeal: { name: 'Appeal' },
};

function describeMessage({ stage, status, approvedPaise, receivedPaise, taxWithheldPaise, utr }: Claim): string {
  if (receivedPaise || utr) {
    const tax = taxWithheldPaise && `TDS ${formatRupees(Math.abs(taxWithheldPaise))}`;
    const sum = receivedPaise ? formatRupees(Math.abs(receivedPaise)) : 'a sum not stated';
    return [`${takesBack({ receivedPaise }) ? 'Took back' : 'Paid'} ${sum}`, tax, utr && `UTR ${utr}`]
      .filter(Boolean)
      .join(', ');
  }
  const isAllowed = approvedPaise && (status === 'approved' || status === 'partly_paid');
  const says = isAllowed ? `Approved ${formatRupees(approvedPaise)}` : status ? STATUSES[status].name : 'No status';
  return stage ? `${MESSAGE_STAGES[stage].name}: ${says}` : says;
}

/** One line of a case's timeline. */
export function describeEvent(event: CaseEvent): string {
  switch (event.type) {
    case 'message':
      return event.from === 'admission' ? 'Case opened at admission' : describeMessage(event.claim);
    case 'sent':
      return `${SENT_THINGS[event.what].name} sent`;
    case 'result':
      return describeResult(event);
    case 'write_off':
      return `${formatRupees(event.cutPaise + event.balancePaise)} written off`;
    case 'merge':
      return `Joined with ${event.claimNumbers.join(', ') || 'a case that had no number'}`;
    default:
      return 'Corrected';
  }
}

export const describeResult = ({ result, recoveredPaise }: Pick<Round, 'result' | 'recoveredPaise'>) =>
  `${RESULTS[result].name}${recoveredPaise ? `: ${formatRupees(recoveredPaise)} recovered` : ''}`;
