import * as z from 'zod';
import * as field from '../../schema/fields';
import { MAX_NOTE_LENGTH, plain, prose, why } from '../../schema/prose';
import { idsOf } from '../../vocabulary/catalogue';
import { CLOCKS } from './clocks';
import { WORK_STATES } from './standing';

export const PAGE_SIZE = 50;
/** Also how many open cases each PC keeps for when the service is away. */
export const MAX_PAGE_SIZE = 500;
export const MAX_SEARCH_LENGTH = 100;
export const NOBODY = 'nobody';
/** Any owner who no longer works at the desk. */
export const LEAVERS = 'leavers';

const id = plain(100);
export const clock = z.enum(idsOf(CLOCKS));
const state = z.enum(idsOf(WORK_STATES));

const note = z.object({
  id,
  by: z.string(),
  at: z.string(),
  text: z.string(),
  /** `null` for a plain note, and once the reminder is done. */
  remindOn: field.day.nullable(),
});

const workItem = z.object({
  caseId: id,
  claimNumber: z.string().nullable(),
  otherNumbers: z.array(z.string()).default([]),
  /** The keys of its numbers, UTRs and dockets, for a search while the service is away. */
  searchKeys: z.string().default(''),
  patientName: z.string().nullable(),
  /** So that a PC can take it out of a note. */
  policyNumber: z.string().nullable(),
  ipNumber: z.string().nullable().default(null),
  payer: field.payer,
  reason: field.reason.nullable(),
  diagnosisGroup: field.diagnosisGroup.nullable(),
  state,
  /** Changes whenever the case moves on. A closing holds only for the turn that the clerk saw. */
  turn: z.string(),
  closed: z.boolean(),
  ownerId: id.nullable(),
  atStakePaise: field.paise.nullable(),
  /** How this payer has decided appeals for this reason and diagnosis. */
  record: z.object({ proofCount: z.number(), partialCount: z.number(), lossCount: z.number() }),
  /** `stated` when the payer's own letter set it. */
  deadline: z.object({ clock, startedAt: z.string(), dueAt: z.string(), stated: z.boolean() }).nullable(),
  /** Oldest first. */
  notes: z.array(note),
});
export type WorkItem = z.infer<typeof workItem>;

export const workFilter = z.object({
  /** `due`: the desk's or the patient's deadline, or a reminder, is today or past. `waiting`: a patient waits on a clock of hours. */
  show: z.enum(['open', 'due', 'payer_late', 'waiting', 'closed', 'all']).default('open'),
  /** Part of a patient's name, a note, or any number of the claim: its own, the IP number, a UTR or a docket. Or a TPA's name. */
  search: plain(MAX_SEARCH_LENGTH).default(''),
  state: state.optional(),
  payer: field.payer.optional(),
  /** A person's id, `nobody` or `leavers`. */
  owner: id.optional(),
  caseId: id.optional(),
  order: z.enum(['deadline', 'rupees']).default('deadline'),
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(MAX_PAGE_SIZE).default(PAGE_SIZE),
});
export type WorkFilter = z.infer<typeof workFilter>;

export const worklist = z.object({
  items: z.array(workItem),
  /** How many cases pass the filter, on all pages. */
  total: z.number(),
  /** The open cases that pass the filter, whatever its `show`. */
  counts: z.object({ open: z.number(), due: z.number(), payer_late: z.number(), atStakePaise: z.number() }),
  staff: z.array(z.object({ id, name: z.string() })),
});
export type Worklist = z.infer<typeof worklist>;

const workEdit = z.discriminatedUnion('type', [
  z.object({ type: z.literal('assign'), was: id.nullable(), now: id.nullable() }),
  z.object({
    type: z.literal('note'),
    text: prose(MAX_NOTE_LENGTH).min(1, 'The note is empty.'),
    remindOn: field.day.nullable().default(null),
  }),
  z.object({ type: z.literal('reminded'), noteId: id }),
  z.object({ type: z.literal('close'), turn: plain(200), why }),
  z.object({ type: z.literal('reopen') }),
]);
export type WorkEdit = z.infer<typeof workEdit>;

export const caseEdit = z.object({
  id,
  /** Made up by the sender. It names the note that the edit may leave, so a repeat leaves no second one. */
  editId: z.uuid(),
  edit: workEdit,
});
export type CaseEdit = z.infer<typeof caseEdit>;
