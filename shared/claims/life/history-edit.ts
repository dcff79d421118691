import * as z from 'zod';
import * as field from '../../schema/fields';
import { plain } from '../../schema/prose';
import type { ClaimField } from '../claim';
import { corrections } from '../claim-schema';
import type { Corrections } from '../corrections';
import { type CaseEvent, type Correction, MAX_DOCKET_LENGTH, sentThing, type Unrecorded } from './case-event';

const eventId = plain(100);

/** What a person can do to a case's history. Nothing is overwritten: an event is struck out, or another is added. */
export const historyEdit = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('sent'),
    what: sentThing,
    on: field.day,
    /** The moment, from which a clock of hours runs. */
    at: z.iso.datetime().optional(),
    docket: plain(MAX_DOCKET_LENGTH).optional(),
  }),
  z.object({ type: z.literal('redate'), eventId, on: field.day }),
  z.object({ type: z.literal('strike'), eventId, struck: z.boolean().default(true) }),
  z.object({ type: z.literal('correct'), eventId, corrections }),
]);
export type HistoryEdit = z.output<typeof historyEdit>;

/** The patient's name and numbers are held by the case alone, and by no event. */
export const correctionsOf = (
  of: string,
  { patientName, policyNumber, ipNumber, ...rest }: Corrections,
): Unrecorded<Correction>[] =>
  Object.entries(rest).map(([name, { was, now }]) => ({ type: 'correction', of, field: name as ClaimField, was, now }));

/** The events that an edit adds or changes. The service records them, and an offline panel shows them meanwhile. */
export function eventsOfEdit(
  events: CaseEvent[],
  edit: HistoryEdit,
  record: (event: Unrecorded) => CaseEvent,
): CaseEvent[] {
  if (edit.type === 'sent') return [record(edit)];
  const event = events.find(({ id }) => id === edit.eventId);
  if (!event) return [];
  if (edit.type === 'strike') return [{ ...event, struck: edit.struck }];
  if (edit.type === 'correct') return correctionsOf(event.id, edit.corrections).map(record);
  if ((event.type !== 'sent' && event.type !== 'result') || event.on === edit.on) return [];
  const { id, seenAt, by, struck, at, ...rest } = event;
  return [{ ...event, struck: true }, record({ ...rest, on: edit.on })];
}

export const withEvents = (events: CaseEvent[], changed: CaseEvent[]): CaseEvent[] => [
  ...new Map([...events, ...changed].map((event) => [event.id, event])).values(),
];
