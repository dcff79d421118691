import * as z from 'zod';
import type { Outcome } from '../claims/outcome';
import type { Bulletin } from '../history/bulletin';
import { newBulletin } from '../history/history-line';
import type { Lesson } from '../history/lesson';
import type { Precedent } from '../history/precedent';
import * as field from '../schema/fields';
import { MAX_LETTER_LENGTH, prose } from '../schema/prose';
import { DESK_STAFF, endpoint, nothing, SUPERVISOR } from './endpoint';
import { memorySource } from './health';

export const pattern = z.object({
  payer: field.payer,
  reason: field.reason,
  diagnosisGroup: field.diagnosisGroup.nullable(),
});

export const outcome = pattern.extend({
  claimNumber: z.string(),
  claimType: field.claimType.nullable(),
  desk: z.string(),
  decidedOn: field.day,
  result: field.result,
  claimedPaise: field.paise.nullable(),
  recoveredPaise: field.paise.nullable(),
  documents: z.array(field.documentKind),
  argument: z.string().nullable(),
  denialText: z.string().nullable(),
  fromOtherDesk: z.literal(true).optional(),
  isRetired: z.literal(true).optional(),
  synthetic: z.boolean(),
}) satisfies z.ZodType<Outcome>;

const precedent = pattern.extend({
  proofCount: z.number(),
  partialCount: z.number(),
  lossCount: z.number(),
  outcomes: z.array(outcome),
}) satisfies z.ZodType<Precedent>;

const bulletin = newBulletin.safeExtend({
  id: z.string(),
  text: z.string(),
  fromOtherDesk: z.literal(true).optional(),
  synthetic: z.boolean(),
}) satisfies z.ZodType<Bulletin>;

export const payerRecord = z.object({
  precedents: z.array(precedent),
  bulletins: z.array(bulletin),
  /** With those too whose conditions only a claim can show, for the critic. */
  allBulletins: z.array(bulletin).optional(),
});
export type PayerRecord = z.infer<typeof payerRecord>;

const similar = z.object({ memory: memorySource, wins: z.array(z.object({ outcome, score: z.number() })) });
export type SimilarWins = z.infer<typeof similar>;

const lesson = outcome
  .pick({ claimNumber: true, decidedOn: true, result: true, fromOtherDesk: true })
  .extend(pattern.shape)
  .extend({
    point: z.string(),
    clause: z.string().nullable(),
    steps: z.array(z.string()),
    papers: z.array(field.documentKind),
    state: z.enum(['learnt', 'corrected', 'retired']),
    isReleased: z.boolean().optional(),
  }) satisfies z.ZodType<Lesson>;

const lessonsRecalled = z.object({ memory: memorySource, lessons: z.array(lesson) });
export type LessonsRecalled = z.infer<typeof lessonsRecalled>;

const MAX_GROUNDS = 20;
export const ARGUMENTS_PER_PAGE = 20;
const MAX_PAGE = 100_000;

/** Names one of the desk's own decisions. */
const decision = z.object({ payer: field.payer, claimNumber: field.claimNumber, decidedOn: field.day });
export type DecisionName = z.infer<typeof decision>;

const ownArgument = z.object({
  outcome,
  /** Changes whenever the argument does. */
  revision: z.string(),
  /** What the other desks read, if anything. */
  released: z.string().nullable(),
});
export type OwnArgument = z.infer<typeof ownArgument>;

export const historyApi = {
  recall: endpoint({
    route: 'POST /recall',
    summary: "A payer's record for a denial reason, the exact pattern first, and the bulletins in force",
    who: DESK_STAFF,
    input: pattern.extend({ on: field.day.optional() }),
    output: payerRecord,
  }),
  similarWins: endpoint({
    route: 'POST /recall/similar',
    summary: 'Wins outside the exact pattern that resemble a denial in meaning',
    who: DESK_STAFF,
    input: pattern.extend({ denialText: prose(MAX_LETTER_LENGTH), on: field.day.optional() }),
    output: similar,
  }),
  lessons: endpoint({
    route: 'POST /recall/lessons',
    summary: "What this payer's decided appeals teach about a denial: its wins, its losses, then the retired lessons",
    who: DESK_STAFF,
    input: pattern.omit({ reason: true }).extend({
      reasons: z.array(field.reason).max(MAX_GROUNDS),
      denialText: prose(MAX_LETTER_LENGTH),
      on: field.day.optional(),
    }),
    output: lessonsRecalled,
  }),
  correctLesson: endpoint({
    route: 'POST /lessons/correction',
    summary: 'Say what a decided appeal offered, one step a line. With `null` it is read from the letter again',
    who: SUPERVISOR,
    input: decision.extend({ steps: prose(MAX_LETTER_LENGTH).nullable() }),
    output: nothing,
  }),
  retireLesson: endpoint({
    route: 'POST /lessons/retirement',
    summary: 'Stop a decided appeal from shaping drafts, or let it do so again',
    who: SUPERVISOR,
    input: decision.extend({ isRetired: z.boolean() }),
    output: nothing,
  }),
  ownArgument: endpoint({
    route: 'POST /arguments/reading',
    summary: "One of the desk's own arguments, won or lost, with the revision that a release must name",
    who: SUPERVISOR,
    input: decision,
    output: ownArgument,
  }),
  ownArguments: endpoint({
    route: 'GET /arguments',
    summary: "The desk's own winning arguments, newest first: those kept to it, or those released to the other desks",
    who: SUPERVISOR,
    input: z.object({
      show: z.enum(['kept', 'released']).default('kept'),
      payer: field.payer.optional(),
      page: z.coerce.number<number>().int().min(0).max(MAX_PAGE).default(0),
    }),
    output: z.object({ otherDesks: z.number(), count: z.number(), arguments: z.array(ownArgument) }),
  }),
  releaseArgument: endpoint({
    route: 'POST /arguments/release',
    summary: 'Let the other desks read `text` in place of the argument that was read at `revision`',
    who: SUPERVISOR,
    input: decision.extend({
      revision: z.string(),
      text: prose(MAX_LETTER_LENGTH).min(1, 'Leave some of the argument to release.'),
    }),
    output: nothing,
  }),
  withdrawArgument: endpoint({
    route: 'POST /arguments/withdrawal',
    summary: 'Stop the other desks from reading a released argument',
    who: SUPERVISOR,
    input: decision,
    output: nothing,
  }),
  bulletins: endpoint({
    route: 'GET /bulletins',
    summary: "Every bulletin, newest first. Another desk's comes without its text",
    who: DESK_STAFF,
    input: nothing,
    output: z.array(bulletin),
  }),
  addBulletin: endpoint({
    route: 'POST /bulletins',
    summary: "Record a payer's bulletin and what it requires",
    who: SUPERVISOR,
    input: newBulletin,
    output: z.object({ id: z.string() }),
  }),
  withdrawBulletin: endpoint({
    route: 'POST /bulletins/{id}/withdrawal',
    summary:
      'Remove a bulletin of this desk that was entered wrongly or that the payer withdrew, and propose to lift its rules',
    who: SUPERVISOR,
    input: z.object({ id: z.string() }),
    output: nothing,
  }),
};
