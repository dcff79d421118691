import * as z from 'zod';
import { DESK_STAFF, endpoint, nothing, SUPERVISOR } from './endpoint';

/** What an event is about, and so what an open panel must ask for again. */
const topic = z.enum(['cases', 'history', 'rules', 'queue', 'people', 'triage', 'erasure']);
export type Topic = z.infer<typeof topic>;

/** The parts of ClaimShield that speak in a case's timeline, beside people. */
export const SPEAKERS = {
  scrubber: 'Scrubber',
  auditor: 'Claim Auditor',
  critic: 'Policy Critic',
  coder: 'Scrubber Coder',
};

/** An event of `GET /events`. Those with a speaker are also the lines of their case's timeline. */
export const deskEvent = z.object({
  seq: z.number(),
  at: z.string(),
  topic,
  caseId: z.string().nullable(),
  speaker: z.string().nullable(),
  text: z.string().nullable(),
  /** Set when many PCs listen. Each then reads its lists again at some moment within this time, and not all at once. */
  spreadMs: z.number().optional(),
});
export type DeskEvent = z.infer<typeof deskEvent>;

const waiting = z.object({
  id: z.string(),
  caseId: z.string().nullable(),
  text: z.string(),
  by: z.string(),
  at: z.string(),
});

export const roomApi = {
  timeline: endpoint({
    route: 'GET /cases/{id}/timeline',
    summary: 'What was done on a case, by whom and why',
    who: DESK_STAFF,
    input: z.object({ id: z.string() }),
    output: z.array(deskEvent),
  }),
  queue: endpoint({
    route: 'GET /queue',
    summary: 'What waits for a supervisor: the number of rule proposals, drafts to review, and overrides',
    who: SUPERVISOR,
    input: nothing,
    output: z.object({
      total: z.number(),
      proposals: z.number(),
      drafts: z.array(waiting),
      overrides: z.array(waiting),
    }),
  }),
  acknowledgeOverride: endpoint({
    route: 'POST /overrides/{id}/seen',
    summary: 'Take an override off the queue',
    who: SUPERVISOR,
    input: z.object({ id: z.string() }),
    output: nothing,
  }),
};
