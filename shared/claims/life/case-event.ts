import * as z from 'zod';
import * as field from '../../schema/fields';
import { idsOf } from '../../vocabulary/catalogue';
import { STAGES } from '../../vocabulary/claim-terms';
import { LETTER_KINDS } from '../../vocabulary/letter-kinds';
import { PATIENT_FIELDS } from '../claim';
import { claim } from '../claim-schema';

/** Where a payer's message was read. A `form` or an `admission` is the desk's own, and gives only the claim's particulars. */
export const SOURCES = {
  page: { name: "the portal's page" },
  list: { name: "the portal's list" },
  letter: { name: 'a letter' },
  webhook: { name: 'a hospital system' },
  register: { name: 'a register' },
  form: { name: 'the form that was sent' },
  admission: { name: 'the admission' },
};
export type Source = keyof typeof SOURCES;

const recorded = z.object({
  id: z.string(),
  /** When the desk recorded it, and who did. */
  seenAt: z.string(),
  by: z.string(),
  /** It stays in the timeline, and counts for nothing. */
  struck: z.boolean().default(false),
  /** The moment at which it happened, where that is known. It orders the events of one day. */
  at: z.string().optional(),
  /** An upgrade made it, from a case that had no events. */
  isMigrated: z.boolean().optional(),
});

/** What the payer said or paid. Its day is the claim's `decidedOn`. */
const message = recorded.extend({
  type: z.literal('message'),
  from: z.enum(idsOf(SOURCES)),
  claim,
  /** A register gave no day for it, so its day only keeps it in its place among the claim's events. */
  isDayAssumed: z.literal(true).optional(),
});

export const MAX_DOCKET_LENGTH = 80;

export const sentThing = z.enum([...idsOf(STAGES), ...idsOf(LETTER_KINDS)]);

/** A letter, or a packet of some stage, that went to the payer. */
const sending = recorded.extend({
  type: z.literal('sent'),
  what: sentThing,
  on: field.day,
  letterId: z.string().optional(),
  /** The courier's number for a file. */
  docket: z.string().max(MAX_DOCKET_LENGTH).optional(),
  reason: field.reason.optional(),
  /** Less than all that was refused, when a part of the cut was right. */
  contestedPaise: field.paise.nullish(),
  documents: z.array(field.documentKind).optional(),
});

/** Someone's word for how an appeal ended. */
const resultEvent = recorded.extend({
  type: z.literal('result'),
  on: field.day,
  result: field.result,
  recoveredPaise: field.paise.nullable(),
  /** It is a line of the desk's imported history, whose sum is that of all rounds so far. */
  isImported: z.boolean().optional(),
});

/** A person's word for one value of a message, beside the value that they saw. */
const correction = recorded.extend({
  type: z.literal('correction'),
  of: z.string(),
  field: claim.keyof(),
  was: z.unknown(),
  now: z.unknown(),
});

/** A supervisor gave up a cut, and perhaps an unpaid balance too. The reason is a note on the case. */
const writeOff = recorded.extend({
  type: z.literal('write_off'),
  on: field.day,
  /** The message whose cut or denial is given up. A later one is open again. */
  against: z.string().nullable(),
  cutPaise: field.paise,
  balancePaise: field.paise,
});

const patientFields = z.array(z.enum(PATIENT_FIELDS));

/** Another case became a part of this one. What it brought is listed, so that it can be split off again. */
const merge = recorded.extend({
  type: z.literal('merge'),
  caseId: z.string(),
  claimNumbers: z.array(z.string()),
  brought: z.record(z.string(), z.array(z.string())),
  /** Which of the patient's fields each case had. Their values are in no event. */
  patient: z.object({ ours: patientFields, theirs: patientFields }).optional(),
});

/** Another case, with these numbers, is a different claim and is never merged with this one. */
const split = recorded.extend({ type: z.literal('split'), caseId: z.string(), claimNumbers: z.array(z.string()) });

export const caseEvent = z.discriminatedUnion('type', [
  message,
  sending,
  resultEvent,
  correction,
  writeOff,
  merge,
  split,
]);

export type CaseEvent = z.output<typeof caseEvent>;
export type Message = z.output<typeof message>;
export type Sending = z.output<typeof sending>;
export type ResultEvent = z.output<typeof resultEvent>;
export type Correction = z.output<typeof correction>;

/** An event before the desk has recorded it. */
export type Unrecorded<Event = CaseEvent> = Event extends CaseEvent
  ? Omit<Event, 'id' | 'seenAt' | 'by' | 'struck'>
  : never;

/** What the desk did, or was told. */
export type Deed = Unrecorded<Sending | ResultEvent>;

const APPEALS: Sending['what'][] = ['appeal', 'reconsideration', 'grievance', 'ombudsman'];

export const isAppeal = ({ what }: Pick<Sending, 'what'>): boolean => APPEALS.includes(what);

/** The steps at which a patient waits for the payer's answer. */
export const STAY_REQUESTS = ['preauth', 'enhancement', 'discharge'] as const;
export type StayRequest = (typeof STAY_REQUESTS)[number];

export const isStayRequest = (step: string | null): step is StayRequest => STAY_REQUESTS.some((one) => one === step);

export const eventsOf = <Type extends CaseEvent['type']>(events: CaseEvent[], type: Type) =>
  events.filter((event): event is Extract<CaseEvent, { type: Type }> => event.type === type && !event.struck);
