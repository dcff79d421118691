import * as z from 'zod';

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
