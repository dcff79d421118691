import * as z from 'zod';
import * as field from '../schema/fields';
import { MAX_NOTE_LENGTH, prose } from '../schema/prose';
import { decision, newClaim } from '../triage/claim-line';
import { LINES, TIES } from '../triage/marks/filed-claim';
import { BANDS } from '../triage/signs/bands';
import { idsOf } from '../vocabulary/catalogue';
import { DESK_STAFF, endpoint, nothing, type Role } from './endpoint';
import { registersApi } from './registers';

const INVESTIGATOR: Role[] = ['investigator'];

const band = z.enum(idsOf(BANDS));
const tie = z.enum(idsOf(TIES));
const score = z.object({ score: z.int(), band });
const verdict = z.object({ decision, closedOn: field.day });
const named = z.object({ claimNumber: field.claimNumber });
const summary = named.extend({ intimatedOn: field.day, claimedPaise: field.paise.nullable() });

const upload = registersApi.previewRegister.input.omit({ ticket: true });

const dossier = summary.extend({
  line: z.enum(idsOf(LINES)).nullable(),
  incidentOn: field.day.nullable(),
  policyStart: field.day.nullable(),
  sumInsuredPaise: field.paise.nullable(),
  incidentType: z.string().nullable(),
  narrative: z.string().nullable(),
  withMemory: score,
  withoutMemory: score,
  reasons: z.array(
    z.object({
      points: z.int(),
      says: z.string(),
      kind: z.enum(['own', 'strong', 'weak', 'limit']),
      claimNumbers: z.array(z.string()),
    }),
  ),
  links: z.array(named.extend({ by: tie, strength: z.enum(['strong', 'weak']), verdict: verdict.nullable() })),
  briefing: z.string(),
  verdict: verdict.extend({ by: z.string().nullable(), note: z.string().nullable() }).nullable(),
  synthetic: z.boolean(),
});
export type Dossier = z.output<typeof dossier>;

const queued = summary.extend({
  withMemory: score.nullable(),
  withoutMemory: score.nullable(),
  headline: z.string().nullable(),
  verdict: verdict.nullable(),
});
export type QueuedClaim = z.output<typeof queued>;

export const triageApi = {
  scoreClaim: endpoint({
    route: 'POST /triage/claims',
    summary: 'Scores a claim alone and with memory, and queues it. Its identifiers are kept only as keyed hashes',
    who: INVESTIGATOR,
    input: newClaim.extend({
      /** States a known claim afresh, even a closed one. Identifiers that are left out stay, and "NA" removes one. */
      correct: z.boolean().optional(),
    }),
    output: dossier.extend({ memory: z.enum(['hindsight', 'ledger']) }),
  }),
  triageQueue: endpoint({
    route: 'GET /triage/claims',
    summary: 'Open claims, highest score first, or the latest closed ones',
    who: INVESTIGATOR,
    input: z.object({ show: z.enum(['open', 'closed']).default('open') }),
    output: z.object({ open: z.int(), flagged: z.int(), synthetic: z.boolean(), claims: z.array(queued) }),
  }),
  triageClaim: endpoint({
    route: 'GET /triage/claim',
    summary: "A claim's scores, reasons, links and briefing, as of today",
    who: INVESTIGATOR,
    input: named,
    output: dossier,
  }),
  wordBriefing: endpoint({
    route: 'GET /triage/briefing',
    summary: "A claim's briefing, worded by the language model if one is set up and keeps to the facts",
    who: INVESTIGATOR,
    input: named,
    output: z.object({ briefing: z.string(), byModel: z.boolean() }),
  }),
  recordVerdict: endpoint({
    route: 'POST /triage/verdicts',
    summary: 'Records or corrects a verdict, dated today unless told otherwise, and scores open linked claims again',
    who: INVESTIGATOR,
    input: named.extend({ decision, closedOn: field.day.nullish(), note: prose(MAX_NOTE_LENGTH).nullish() }),
    output: z.object({ rescored: z.int() }),
  }),
  removeClaim: endpoint({
    route: 'POST /triage/removals',
    summary: 'Takes a claim and its verdict out of triage, and scores the claims linked to it again',
    who: INVESTIGATOR,
    input: named,
    output: nothing,
  }),
  previewClaims: endpoint({
    route: 'POST /triage/imports/preview',
    summary: 'How a file of closed claims would be read. Nothing is kept',
    who: INVESTIGATOR,
    input: upload,
    output: registersApi.previewRegister.output,
    maxBytes: registersApi.readTable.maxBytes,
  }),
  importClaims: endpoint({
    route: 'POST /triage/imports',
    summary: 'Adds claims and verdicts from a JSON Lines, CSV or XLSX file, sent as base64. The file is not kept',
    who: INVESTIGATOR,
    input: upload,
    output: z.object({ imported: z.int(), unchanged: z.int(), notes: z.array(z.string()) }),
    maxBytes: registersApi.readTable.maxBytes,
  }),
  linkWarning: endpoint({
    route: 'POST /triage/warnings',
    summary: 'Whether a claim has strong links, and through what. It names no other claim, and keeps nothing',
    who: DESK_STAFF,
    input: newClaim,
    output: z.object({ band: band.nullable(), by: z.array(tie), withInvestigator: z.boolean() }),
  }),
  passToInvestigator: endpoint({
    route: 'POST /triage/referrals',
    summary: "Puts a claim on the investigators' queue",
    who: DESK_STAFF,
    input: newClaim,
    output: nothing,
  }),
};
