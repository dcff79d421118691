import { type CaseEvent, eventsOf, isStayRequest, type Unrecorded } from '@shared/claims/life/case-event';
import { stringify } from 'safe-stable-stringify';
import type { Actor } from '../../platform/database/change';
import { digestOf } from '../../privacy/stay-key';

export type Recorder = { actor: Actor; at: string };

/** An event is known by what it says, so that a repeat is no second event. */
function idOf(event: Unrecorded): string {
  // Ids are stored, and the first were made before a claim had an IP number or a checklist.
  const unnamed = { patientName: null, policyNumber: null, ipNumber: undefined, asksFor: undefined };
  const own = event.type === 'message' && { claim: { ...event.claim, ...unnamed } };
  // A day may have several requests for one patient, each with a clock of its own.
  const at = event.type === 'sent' && isStayRequest(event.what) ? event.at : undefined;
  return digestOf(stringify(Object.assign({}, event, own, { at, from: undefined })));
}

// New fields go before a spread, here and wherever each event passes: Node 20 adds them after one ten times slower.
export const recorderFor =
  ({ actor, at }: Recorder) =>
  (event: Unrecorded): CaseEvent => ({ id: idOf(event), seenAt: at, by: actor.name, struck: false, ...event });

/** A portal that shows no dates may go from "Denied" to "Under review" and back. That is a new decision. */
export function idOfMessage(message: CaseEvent, known: CaseEvent[]): string {
  if (message.type !== 'message' || message.claim.decidedOn || !message.at) return message.id;
  const [last] = eventsOf(known, 'message')
    .filter(({ from, claim }) => from === message.from && !claim.decidedOn && claim.status)
    .sort((one, other) => other.seenAt.localeCompare(one.seenAt));
  if (last?.id.startsWith(message.id)) return last.id;
  const isBack =
    last && last.claim.status !== message.claim.status && known.some(({ id, struck }) => id === message.id && !struck);
  return isBack ? `${message.id}-${digestOf(last.id)}` : message.id;
}
