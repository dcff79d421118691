import { byText } from '../../by-text';
import { type Day, dayOf } from '../../text/dates';
import { idsOf } from '../../vocabulary/catalogue';
import { MESSAGE_STAGES, type MessageStage, type Status } from '../../vocabulary/claim-terms';
import { isAppeal, type Message, type ResultEvent, type Sending } from './case-event';

/** An event, with the day on which it counts and its moment where that is known. */
export type Placed<Event> = Event & { day: Day; moment: number | null };

const STAGES_IN_ORDER = idsOf(MESSAGE_STAGES);
const STATUS_RANKS: Record<Status, number> = {
  pending: 1,
  query: 2,
  denied: 3,
  partly_paid: 4,
  approved: 4,
  closed: 8,
};
const ANSWER_RANK = 2;

export const rankOfStage = (stage: MessageStage | null): number => (stage ? STAGES_IN_ORDER.indexOf(stage) : -1);

export const isDuringStay = (stage: MessageStage | null): boolean => stage === 'preauth' || stage === 'enhancement';

/** The undated message that a sending must have answered: the query, the final approval, or the deepest refusal. */
function causeOf<Told extends Placed<Message>>(sending: Sending, told: Told[]): Told | undefined {
  const isCause = ({ claim: { status, stage, answersAppeal } }: Message) => {
    if (isAppeal(sending)) return (status === 'denied' || status === 'partly_paid') && !answersAppeal;
    return sending.what === 'claim' ? stage === 'discharge' : sending.what === 'query_reply' && status === 'query';
  };
  const causes = told.filter((message) => isCause(message) && (message.day <= sending.on || !message.claim.decidedOn));
  // What was first seen after the desk had answered is the cause only if nothing else is.
  const lateness = ({ claim, at }: Message) => +(!claim.decidedOn && (at ?? '') > sending.seenAt);
  // Prefer the message that allowed least. A denial after a cut, or from before the discharge, ranks last.
  const allowed = ({ claim }: Message) =>
    claim.approvedPaise || (claim.decidedOn && !isDuringStay(claim.stage) ? 0 : Number.MAX_SAFE_INTEGER);
  return causes.toSorted((one, other) => lateness(one) - lateness(other) || allowed(one) - allowed(other))[0];
}

const momentOn = (day: Day, at?: string) => (at && dayOf(at) === day ? Date.parse(at) : null);

/** With no date of its own, a message counts from the day it was seen, but never after a later stage of the claim. */
function dayOfMessage({ claim, at, seenAt }: Message, all: Message[]): Day {
  if (claim.decidedOn) return claim.decidedOn;
  const isLater = (other: Message) => claim.stage && rankOfStage(other.claim.stage) > rankOfStage(claim.stage);
  const later = all.flatMap((other) => (isLater(other) && other.claim.decidedOn) || []);
  return [dayOf(at ?? seenAt), ...later].sort()[0] as Day;
}

/** One day's messages go as a claim's life does, from a query to a payment, unless their times say otherwise. */
function orderDay(messages: Placed<Message>[]): Placed<Message>[] {
  const known = messages.flatMap(({ claim }) => (claim.stage ? rankOfStage(claim.stage) : []));
  const stageOf = ({ claim }: Message) => (claim.stage ? rankOfStage(claim.stage) : Math.min(...known, 9));
  const statusOf = ({ claim }: Message) =>
    (claim.status ? STATUS_RANKS[claim.status] : 0) + (claim.answersAppeal ? ANSWER_RANK : 0);
  const byLife = messages.toSorted(
    (one, other) =>
      stageOf(one) - stageOf(other) ||
      statusOf(one) - statusOf(other) ||
      (one.claim.approvedPaise ?? 0) - (other.claim.approvedPaise ?? 0) ||
      // Of two readings of one message, the first in this order gives its values: so the fresher.
      byText(other.at ?? '', one.at ?? '') ||
      byText(one.id, other.id),
  );
  const timed = byLife.filter(({ moment }) => moment !== null).sort((a, b) => Number(a.moment) - Number(b.moment));
  return byLife.map((message) => (message.moment === null ? message : (timed.shift() as Placed<Message>)));
}

/** With no time, a sending is the first thing of its day, and a result the last. */
const momentOf = ({ type, moment }: Placed<Sending | ResultEvent>) =>
  moment ?? (type === 'sent' ? 0 : Number.MAX_SAFE_INTEGER);

export interface DayOfCase {
  messages: Placed<Message>[];
  deeds: Placed<Sending | ResultEvent>[];
}

/** A case's events by their own days. It depends on what they say alone, and never on the order of this list. */
export function daysOf(messages: Message[], deeds: (Sending | ResultEvent)[]): DayOfCase[] {
  const done = deeds
    .map((deed) => ({ day: deed.on, moment: momentOn(deed.on, deed.at), ...deed }))
    .sort(
      (one, other) =>
        byText(one.day, other.day) ||
        momentOf(one) - momentOf(other) ||
        byText(other.type, one.type) ||
        byText(one.seenAt, other.seenAt) ||
        byText(one.id, other.id),
    );
  const told = messages
    .map((message) => ({ day: dayOfMessage(message, messages), moment: null as number | null, ...message }))
    .sort(
      (one, other) => byText(one.day, other.day) || byText(one.at ?? '', other.at ?? '') || byText(one.id, other.id),
    );
  // An undated message came before the desk's answer to it. A register's row tells how that ended, too.
  const hasEnded = done.some(({ type }) => type === 'result');
  for (const deed of done) {
    const cause = deed.type === 'sent' && causeOf(deed, told);
    if (cause && !cause.claim.decidedOn && cause.day > deed.day && !(hasEnded && cause.from === 'register'))
      cause.day = deed.day;
  }
  for (const message of told) {
    const { day, claim, at } = message;
    message.moment = claim.decidedTime ? Date.parse(`${day}T${claim.decidedTime}+05:30`) : momentOn(day, at);
  }
  return [...new Set([...told, ...done].map(({ day }) => day))].sort().map((day) => ({
    messages: orderDay(told.filter((message) => message.day === day)),
    deeds: done.filter((deed) => deed.day === day),
  }));
}
