import * as z from 'zod';
import * as field from '../schema/fields';
import { plain } from '../schema/prose';
import { endpoint, nothing, type Role } from './endpoint';

/** An admin reads every desk's entries, and a supervisor those of their own. */
const AUDITORS: Role[] = ['supervisor', 'admin'];

export const auditFilter = z.object({
  from: field.day.optional(),
  to: field.day.optional(),
  desk: plain(100).optional(),
  /** An id or a user name. */
  actor: plain(100).optional(),
  /** A whole action, as `appeal.send`, or its first part, as `appeal`. */
  action: plain(100).optional(),
  subject: plain(200).optional(),
});
export type AuditFilter = z.infer<typeof auditFilter>;

const auditEntry = z.object({
  seq: z.number(),
  at: z.string(),
  desk: z.string(),
  actor: z.string(),
  action: z.string(),
  subject: z.string(),
  /** JSON, as it was hashed. */
  detail: z.string(),
  hash: z.string(),
  /** Today's names, for reading. They are no part of the chain. */
  actorName: z.string(),
  subjectName: z.string().nullable(),
});
export type AuditEntry = z.infer<typeof auditEntry>;

const verification = z.object({
  intact: z.boolean(),
  /** How many entries were found whole, and how many of them the signed head vouches for. */
  entries: z.number(),
  signed: z.number(),
  fault: z.string().nullable(),
});
export type Verification = z.infer<typeof verification>;

export const auditApi = {
  auditLog: endpoint({
    route: 'GET /audit',
    summary: 'A page of the audit log, newest first. `older` is the `before` of the next page',
    who: AUDITORS,
    input: auditFilter.extend({ before: z.coerce.number<number>().int().min(1).optional() }),
    output: z.object({ entries: z.array(auditEntry), older: z.number().nullable() }),
  }),
  exportAudit: endpoint({
    route: 'POST /audit/export',
    summary: 'The entries that match a filter, oldest first, as CSV',
    who: AUDITORS,
    input: auditFilter,
    output: z.object({ csv: z.string() }),
  }),
  verifyAudit: endpoint({
    route: 'GET /audit/verification',
    summary: 'Check the whole chain against its signed head',
    who: AUDITORS,
    input: nothing,
    output: verification,
  }),
};
