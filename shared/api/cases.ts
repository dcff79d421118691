import * as z from 'zod';
import * as field from '../schema/fields';
import { appeal } from './appeals';
import { bill, claim, corrections, enclosure } from './claim-schemas';
import { DESK_STAFF, endpoint } from './endpoint';
import { outcome } from './history';

export const MAX_ENCLOSURES = 200;

/** As many as the longest page that can be read. */
const MAX_LISTED = { claims: 5_000, bytes: 10_000_000 };

const decision = z.object({ result: field.result, decidedOn: field.day, recoveredPaise: field.paise.nullable() });

export const caseFile = z.object({
  id: z.string(),
  /** With the clerks' corrections applied. */
  claim: claim.extend({ claimNumber: field.claimNumber, payer: field.payer }),
  enclosures: z.array(enclosure),
  /** Newest first, as are the outcomes. */
  appeals: z.array(appeal),
  outcomes: z.array(outcome),
  /** A result that the payer shows and nobody has recorded, with what was sent for it. */
  decision: decision
    .extend({ argument: z.string().nullable(), documents: z.array(field.documentKind) })
    .nullable()
    .default(null),
  bill: bill.extend({ revision: z.int() }).default({ lines: null, terms: {}, revision: 0 }),
});
export type CaseFile = z.infer<typeof caseFile>;

const listChange = z.object({
  /** The claim's place in the list, from 0. */
  row: z.int(),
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
    summary: 'Open the case of a claim that was read, or add to what is known of it',
    who: DESK_STAFF,
    input: z.object({
      read: claim,
      corrections: corrections.default({}),
      enclosures: z.array(enclosure).max(MAX_ENCLOSURES).default([]),
    }),
    output: caseFile,
  }),
  caseFile: endpoint({
    route: 'GET /cases/{id}',
    summary: 'A case with its enclosures, appeals and outcomes',
    who: DESK_STAFF,
    input: z.object({ id }),
    output: caseFile,
  }),
  recordDecision: endpoint({
    route: 'POST /cases/{id}/decision',
    summary: "Record the result that the payer's page shows. `recorded` is false when someone already has",
    who: DESK_STAFF,
    input: z.object({ id, result: field.result }),
    output: z.object({ recorded: z.boolean() }),
  }),
  dismissDecision: endpoint({
    route: 'POST /cases/{id}/decision/dismiss',
    summary: "Say that the payer's latest decision is not the result of an appeal",
    who: DESK_STAFF,
    input: z.object({ id }),
    output: z.object({}),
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
    output: z.object({ changed: z.number(), results: z.number(), erased: z.number().optional() }),
  }),
  correctBill: endpoint({
    route: 'POST /cases/{id}/bill',
    summary: "Correct the lines or the policy's terms of a deduction audit, as of the revision that was seen",
    who: DESK_STAFF,
    input: bill.partial().extend({ id, revision: z.int().min(0) }),
    output: z.object({}),
  }),
  relabelEnclosure: endpoint({
    route: 'POST /cases/{id}/enclosures/relabel',
    summary: 'Say what an enclosure really is',
    who: DESK_STAFF,
    input: z.object({ id, enclosureId: z.string(), kinds: z.array(field.documentKind) }),
    output: z.object({}),
  }),
  removeEnclosure: endpoint({
    route: 'POST /cases/{id}/enclosures/remove',
    summary: 'Take an enclosure off a case',
    who: DESK_STAFF,
    input: z.object({ id, enclosureId: z.string() }),
    output: z.object({}),
  }),
};
