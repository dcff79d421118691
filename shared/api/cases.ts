import * as z from 'zod';
import { claim, corrections } from '../claims/claim-schema';
import { caseEvent } from '../claims/life/case-event';
import { historyEdit } from '../claims/life/history-edit';
import * as field from '../schema/fields';
import { appeal } from './appeals';
import { bill, enclosure } from './claim-schemas';
import { DESK_STAFF, endpoint, nothing } from './endpoint';
import { deskEvent } from './events';
import { outcome } from './history';

export const MAX_ENCLOSURES = 200;

/** As many as the longest page that can be read. */
export const MAX_LISTED = { claims: 5_000, bytes: 10_000_000 };

const decision = z.object({ result: field.result, decidedOn: field.day, recoveredPaise: field.paise.nullable() });

export const caseFile = z.object({
  id: z.string(),
  /** As its events leave it. */
  claim: claim.extend({ payer: field.payer }),
  events: z.array(caseEvent),
  enclosures: z.array(enclosure),
  /** Newest first, as are the outcomes. */
  appeals: z.array(appeal),
  outcomes: z.array(outcome),
  bill: bill.extend({ revision: z.int() }).default({ lines: null, terms: {}, revision: 0 }),
});
export type CaseFile = z.infer<typeof caseFile>;

const listChange = z.object({
  /** The claim's place in the list, from 0. */
  row: z.int(),
  /** Its other rows, which are recorded with the first. */
  laterRows: z.array(z.int()),
  payer: field.payer,
  claimNumber: z.string(),
  isNew: z.boolean(),
  was: field.status.nullable(),
  now: field.status.nullable(),
  decision: decision.nullable(),
  /** The patient was erased, so this is recorded only once a person has allowed it. */
  wasErased: z.boolean().optional(),
});
export type ListChange = z.infer<typeof listChange>;

const id = z.string();
const listed = z.object({ claims: z.array(claim).max(MAX_LISTED.claims) });

export const casesApi = {
  openCase: endpoint({
    route: 'POST /cases',
    summary: "Add a page or letter that was read to its claim's case, and open that if need be",
    who: DESK_STAFF,
    maxBytes: MAX_LISTED.bytes,
    input: z.object({
      read: claim,
      from: z.enum(['page', 'letter', 'admission']).default('page'),
      /** When the page was read, if that was not just now. */
      readAt: z.iso.datetime().optional(),
      corrections: corrections.default({}),
      enclosures: z.array(enclosure).max(MAX_ENCLOSURES).default([]),
    }),
    output: caseFile.extend({ messageId: z.string() }),
  }),
  caseFile: endpoint({
    route: 'GET /cases/{id}',
    summary: 'A case with its events, enclosures, letters and outcomes',
    who: DESK_STAFF,
    input: z.object({ id }),
    output: caseFile,
  }),
  timeline: endpoint({
    route: 'GET /cases/{id}/timeline',
    summary: 'What was done on a case, by whom and why',
    who: DESK_STAFF,
    input: z.object({ id }),
    output: z.array(deskEvent),
  }),
  editHistory: endpoint({
    route: 'POST /cases/{id}/history',
    summary: 'Say that something was sent, put its day right, strike out an event, or correct a value of a message',
    who: DESK_STAFF,
    input: z.object({ id, edit: historyEdit }),
    output: nothing,
  }),
  splitCase: endpoint({
    route: 'POST /cases/{id}/split',
    summary: 'Take back a merge, named by its event. Answers with the case that is split off',
    who: DESK_STAFF,
    input: z.object({ id, eventId: z.string() }),
    output: z.object({ id }),
  }),
  addEnclosures: endpoint({
    route: 'POST /cases/{id}/enclosures',
    summary: 'Add papers to a case',
    who: DESK_STAFF,
    input: z.object({ id, enclosures: z.array(enclosure).max(MAX_ENCLOSURES) }),
    output: nothing,
  }),
  listChanges: endpoint({
    route: 'POST /list-changes',
    summary: "What a portal's list of claims says that the desk does not know. Changes nothing",
    who: DESK_STAFF,
    input: listed,
    maxBytes: MAX_LISTED.bytes,
    output: z.array(listChange),
  }),
  recordChanges: endpoint({
    route: 'POST /list-changes/record',
    summary: "Bring the desk's cases up to date with a list, and record the results of their appeals",
    who: DESK_STAFF,
    input: listed,
    maxBytes: MAX_LISTED.bytes,
    output: z.object({
      changed: z.number(),
      results: z.number(),
      erased: z.number().optional(),
      /** Why each row that was kept out of its case was not recorded. */
      clashes: z.array(z.string()).optional(),
    }),
  }),
  correctBill: endpoint({
    route: 'POST /cases/{id}/bill',
    summary: "Correct the lines or the policy's terms of a deduction audit, as of the revision that was seen",
    who: DESK_STAFF,
    maxBytes: MAX_LISTED.bytes,
    input: bill.partial().extend({ id, revision: z.int().min(0) }),
    output: nothing,
  }),
  relabelEnclosure: endpoint({
    route: 'POST /cases/{id}/enclosures/relabel',
    summary: 'Say what an enclosure really is',
    who: DESK_STAFF,
    input: z.object({ id, enclosureId: z.string(), kinds: z.array(field.documentKind) }),
    output: nothing,
  }),
  removeEnclosure: endpoint({
    route: 'POST /cases/{id}/enclosures/remove',
    summary: 'Take an enclosure off a case',
    who: DESK_STAFF,
    input: z.object({ id, enclosureId: z.string() }),
    output: nothing,
  }),
};
