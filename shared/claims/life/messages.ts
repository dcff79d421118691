import { type Claim, type ClaimField, isBlank, isSame, PARTICULARS } from '../claim';
import { type CaseEvent, type Correction, eventsOf, type Message } from './case-event';

const byRecord = (one: Correction, other: Correction) =>
  one.seenAt.localeCompare(other.seenAt) || one.id.localeCompare(other.id);

/** A particular, such as the diagnosis, is misread alike in every message that words it alike. */
function reaches({ of, field, was }: Correction, { id, claim }: Message, told: Message[]): boolean {
  if (id === of) return true;
  // A migrated message that is read again is known by its day, its status and the same mistake.
  const [old, again] = [of, id].map((one) => told.find((message) => message.id === one));
  const isReread =
    old?.isMigrated && old.claim.decidedOn === again?.claim.decidedOn && old.claim.status === again.claim.status;
  if (isReread && isSame(claim[field], was)) return true;
  return PARTICULARS.includes(field) && (isSame(claim[field], was) || isBlank(claim[field]));
}

/**
 * A case's messages as people have corrected them. A correction of a value that a colleague had changed meanwhile is
 * `overtaken`: it changes nothing, and is shown beside the one that stands.
 */
export function correctedMessages(events: CaseEvent[]): { messages: Message[]; overtaken: Correction[] } {
  const told = eventsOf(events, 'message');
  let messages = told;
  const overtaken: Correction[] = [];
  for (const correction of eventsOf(events, 'correction').sort(byRecord)) {
    const { of, field, was, now } = correction;
    const present = messages.find(({ id }) => id === of)?.claim[field];
    if (present === undefined) continue;
    if (!isSame(present, was) && !isSame(present, now)) overtaken.push(correction);
    else
      messages = messages.map((message) =>
        reaches(correction, message, told) ? { ...message, claim: { ...message.claim, [field]: now } } : message,
      );
  }
  return { messages, overtaken };
}

/** Whether a new number for one message would also renumber a message about another admission. */
export function renumbersOtherStay(events: CaseEvent[], correction: Correction): boolean {
  if (correction.field !== 'claimNumber') return false;
  const { messages } = correctedMessages(events);
  const day = messages.find(({ id }) => id === correction.of)?.claim.admittedOn;
  return !!day && messages.some((one) => reaches(correction, one, messages) && (one.claim.admittedOn ?? day) !== day);
}

export const namesGround = ({ reasons }: Claim): boolean => reasons.some((reason) => reason !== 'other');

/** One message that was told twice, as by a letter and a list. "See letter" never replaces the letter's ground. */
export function toldTogether(one: Claim, other: Claim): Claim {
  const weight = (claim: Claim) => +namesGround(claim) * 2 + +(claim.deductions.length + claim.questions.length > 0);
  const [fuller, thinner] = weight(other) > weight(one) ? [other, one] : [one, other];
  const gaps = (Object.keys(fuller) as ClaimField[]).filter((field) => isBlank(fuller[field]));
  return { ...fuller, ...Object.fromEntries(gaps.map((field) => [field, thinner[field]])) };
}
