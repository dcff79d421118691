import * as z from 'zod';
import { appeal } from './appeals';
import { claim, corrections, enclosure } from './claim-schemas';
import { DESK_STAFF, endpoint } from './endpoint';
import * as field from './fields';
import { outcome } from './history';

export const MAX_ENCLOSURES = 200;

export const caseFile = z.object({
  id: z.string(),
  /** With the clerks' corrections applied. */
  claim: claim.extend({ claimNumber: field.claimNumber, payer: field.payer }),
  enclosures: z.array(enclosure),
  /** Newest first, as are the outcomes. */
  appeals: z.array(appeal),
  outcomes: z.array(outcome),
});
export type CaseFile = z.infer<typeof caseFile>;

const id = z.string();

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
