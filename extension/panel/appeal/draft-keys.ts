import type { CaseFile } from '@shared/api/cases';
import { type CaseEvent, eventsOf } from '@shared/claims/life/case-event';
import { lifeOf } from '@shared/claims/life/life';

/** What a letter is for after these events, or `null` if they hold no word from the payer. */
function purposeAfter(events: CaseEvent[]): 'appeal' | 'reply' | null {
  const { status } = lifeOf(events).claim;
  return status && (status === 'denied' || status === 'partly_paid' ? 'appeal' : 'reply');
}

/** Whether what was written at that moment still answers the payer: a reply to a query is no appeal. */
export function stillAnswers({ events }: CaseFile, writtenAt: string): boolean {
  const then = purposeAfter(events.filter(({ seenAt }) => seenAt <= writtenAt));
  return then === null || then === purposeAfter(events);
}

export const returnedLetter = (file: CaseFile) =>
  file.appeals.find(({ state, writtenAt }) => state === 'returned' && stillAnswers(file, writtenAt));

/**
 * The keys that a claim's draft may be under, the best first: none, if nothing tells the claim from another. The shelf
 * stores only a keyed hash of each, so a patient's name is not kept.
 */
export function draftKeys(personId: string, { id, claim, events, appeals }: CaseFile) {
  const { payer, claimNumber, patientName, policyNumber, admittedOn } = claim;
  const wasNumberless = eventsOf(events, 'message').some((message) => !message.claim.claimNumber);
  const names = [
    id,
    claimNumber && `${payer} ${claimNumber}`,
    wasNumberless && patientName && admittedOn && `${payer} ${patientName} ${policyNumber} ${admittedOn}`,
  ];
  const purpose = purposeAfter(events);
  const sent = appeals.filter(({ state }) => state === 'sent');
  return {
    keys: names.flatMap((name) => (name ? `${personId} ${name} ${purpose}` : [])),
    /** Version 0.1.0 kept replies and appeals alike under this. */
    firstKeys: claimNumber ? [`${personId} ${payer} ${claimNumber} ${sent.length}`] : [],
  };
}
