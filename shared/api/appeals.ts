import * as z from 'zod';
import { FINDING_CODES, type Review, VERDICTS } from '../appeals/critic/review';
import { MAX_CITED_CHARACTERS, MAX_CITED_LINES } from '../appeals/critic/tracing/cited-lines';
import type { Letter } from '../appeals/letter/letter';
import * as field from '../schema/fields';
import { MAX_LETTER_LENGTH, plain, prose, why } from '../schema/prose';
import { idsOf } from '../vocabulary/catalogue';
import { LETTER_KINDS } from '../vocabulary/letter-kinds';
import { enclosure, item } from './claim-schemas';
import { DESK_STAFF, endpoint, file, nothing, SUPERVISOR } from './endpoint';
import { pattern } from './history';

const review = z.object({
  verdict: z.enum(VERDICTS),
  summary: z.string(),
  findings: z.array(
    z.object({
      code: z.enum(FINDING_CODES),
      message: z.string(),
      cure: z.string(),
      span: z.object({ start: z.number(), end: z.number() }).nullable(),
      missing: z.array(item),
    }),
  ),
  unverified: z.array(z.string()).optional(),
  isVerified: z.boolean().optional(),
  missing: z.array(item),
  cited: z.array(z.object({ claimNumbers: z.array(z.string()), proofCount: z.number(), partialCount: z.number() })),
  notes: z.array(z.string()),
}) satisfies z.ZodType<Review>;

const id = z.string();
const kind = z.enum(idsOf(LETTER_KINDS));
/** Not prose: it must print as it was written. The service seals it, and redacts the copy that it judges and remembers. */
const text = plain(MAX_LETTER_LENGTH).min(1, 'The letter is empty.');

const MAX_CITED_PAPERS = 200;
const MAX_PAGE = 10_000;
const citedLine = z.object({ page: z.int().min(1).max(MAX_PAGE), text: prose(MAX_CITED_CHARACTERS) });

/** What the browser found by tracing the letter in the whole papers. The service traces it again in these lines. */
const traced = {
  cited: z
    .array(z.object({ enclosureId: id, lines: z.array(citedLine).max(MAX_CITED_LINES) }))
    .max(MAX_CITED_PAPERS)
    .optional(),
  /** The sentences that it could not verify. Any one sends the letter to a supervisor. */
  doubted: z.array(prose(MAX_CITED_CHARACTERS)).max(MAX_CITED_LINES).optional(),
  /** The letter is as it was composed. That can turn a veto into a supervisor's review, and approves nothing. */
  isUntouched: z.boolean().optional(),
};

export const appeal = z.object({
  id,
  kind,
  reason: field.reason,
  /**
   * `in_review` waits for a supervisor, and `returned` goes back to the clerk. From `sent` on, nothing changes.
   * A letter is `set_aside` when its sending was struck out and it is no longer the one in hand.
   */
  state: z.enum(['in_review', 'returned', 'approved', 'sent', 'set_aside']),
  /** Redacted. `frozenLetter` has the exact words. */
  text: z.string(),
  contestedPaise: field.paise.nullable(),
  enclosures: z.array(enclosure),
  review,
  overrideReason: z.string().nullable(),
  writtenBy: z.string(),
  writtenAt: z.string(),
  /** Who approved or returned it, and their note. */
  decidedBy: z.string().nullable(),
  note: z.string().nullable(),
  sentOn: field.day.nullable(),
});
export type Appeal = z.infer<typeof appeal>;

const lines = z.array(z.string());

const frozenLetter = z.object({
  body: z.string(),
  letter: z.object({
    letterhead: z.object({ hospital: z.string(), address: z.string() }).nullable(),
    sender: lines,
    date: z.string(),
    addressee: lines,
    subject: z.string(),
    references: z.array(z.object({ label: z.string(), value: z.string() })),
    salutation: z.string(),
    paragraphs: lines,
    closing: z.string(),
    signer: lines,
    enclosures: lines,
  }) satisfies z.ZodType<Letter>,
  /** False when only the redacted text could be had, as of a letter that an earlier release kept. */
  isExact: z.boolean(),
  snapshot: z.object({
    particulars: z.record(z.string(), z.string().nullable()),
    papers: z.array(z.object({ id, title: z.string(), isListed: z.boolean() })),
  }),
  changes: z.array(z.object({ says: z.string(), undoesApproval: z.boolean() })),
});
export type FrozenLetter = z.infer<typeof frozenLetter>;

const approvers = z.object({ clerksApproveVerified: z.boolean() });

export const appealsApi = {
  likeness: endpoint({
    route: 'POST /appeals/likeness',
    summary: "Hindsight's cosine between a draft and each past argument, by claim number; null while it is not up",
    who: DESK_STAFF,
    input: pattern.extend({ draft: prose(MAX_LETTER_LENGTH) }),
    output: z.object({ likeness: z.record(z.string(), z.number()).nullable() }),
  }),
  approveAppeal: endpoint({
    route: 'POST /cases/{id}/appeals',
    summary: 'Approve a draft. The critic judges it again; one that a clerk may not approve goes to a supervisor',
    who: DESK_STAFF,
    input: z.object({
      id,
      kind,
      reason: field.reason,
      text,
      /** The papers that go with it. Without this, all the case's do. */
      enclosureIds: z.array(id).max(MAX_CITED_PAPERS).optional(),
      ...traced,
      overrideReason: why.optional(),
    }),
    output: z.object({ id, state: appeal.shape.state }),
  }),
  frozenLetter: endpoint({
    route: 'GET /appeals/{id}/letter',
    summary: 'A letter in the exact words that were approved, and how its case has changed since, until it is sent',
    who: DESK_STAFF,
    input: z.object({ id }),
    output: frozenLetter,
  }),
  approvers: endpoint({
    route: 'GET /approvers',
    summary: "Whether this desk's clerks may approve a verified letter whose argument has not won yet",
    who: DESK_STAFF,
    input: nothing,
    output: approvers,
  }),
  setApprovers: endpoint({
    route: 'POST /approvers',
    summary: 'Let clerks approve verified letters, or stop them',
    who: SUPERVISOR,
    input: approvers,
    output: nothing,
  }),
  decideAppeal: endpoint({
    route: 'POST /appeals/{id}/decision',
    summary: 'Approve a draft that waits for review, or return it with a note',
    who: SUPERVISOR,
    input: z.object({ id, approve: z.boolean(), note: why.optional() }),
    output: nothing,
  }),
  reopenAppeal: endpoint({
    route: 'POST /appeals/{id}/reopen',
    summary: 'Take back a letter that has not been sent, to edit it',
    who: DESK_STAFF,
    input: z.object({ id }),
    output: nothing,
  }),
  markSent: endpoint({
    route: 'POST /appeals/{id}/sent',
    summary:
      'Mark an approved letter sent, after which nothing changes it. One whose approval has lapsed needs the day that it went',
    who: DESK_STAFF,
    input: z.object({ id, sentOn: field.day.optional() }),
    output: nothing,
  }),
  recordOutcome: endpoint({
    route: 'POST /cases/{id}/outcomes',
    summary: "Record the payer's decision on a case's appeal. `replaces` names the day of a decision recorded wrongly",
    who: DESK_STAFF,
    input: z.object({
      id,
      result: field.result,
      decidedOn: field.day.optional(),
      recoveredPaise: field.paise.optional(),
      replaces: field.day.optional(),
    }),
    output: z.object({ recorded: z.boolean() }),
  }),
  letterFile: endpoint({
    route: 'POST /cases/{id}/letter',
    summary:
      "A letter as PDF or DOCX, with letterhead and enclosure list. A complainant's details are printed and not kept",
    who: DESK_STAFF,
    input: z.object({
      id,
      format: z.enum(['pdf', 'docx']),
      /** An approved or sent letter, which is printed as it was frozen. */
      appealId: id,
      complainant: z.object({ address: plain(500), phone: plain(40), email: plain(200) }).optional(),
    }),
    output: file,
  }),
};
