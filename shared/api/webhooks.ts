import * as z from 'zod';
import { claim } from '../claims/claim-schema';
import * as field from '../schema/fields';
import { MAX_LETTER_LENGTH, plain, prose } from '../schema/prose';
import { decision, newClaim } from '../triage/claim-line';
import { ADMIN, endpoint, nothing } from './endpoint';

const id = plain(100);
const optional = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().default(null);

const { shape } = claim;
const whichClaim = { claimNumber: plain(80).min(1), payer: field.payer };

/** Strict, so that a misspelt field is an error and not a value silently lost. Amounts are rupees. */
const postedClaim = z.strictObject({
  ...whichClaim,
  tpa: optional(field.tpa),
  otherNumbers: shape.otherNumbers,
  status: optional(field.status),
  stage: shape.stage,
  reasons: shape.reasons.default([]),
  diagnosisGroup: optional(field.diagnosisGroup),
  claimType: optional(field.claimType),
  claimedAmount: optional(field.rupees),
  approvedAmount: optional(field.rupees),
  taxWithheld: optional(field.rupees),
  receivedAmount: optional(field.rupees),
  utr: shape.utr,
  admittedOn: optional(field.day),
  dischargedOn: optional(field.day),
  decidedOn: optional(field.day),
  replyBy: optional(field.day),
  denialText: shape.denialText.default(null),
  clause: shape.clause.default(null),
  patientName: shape.patientName.default(null),
  policyNumber: shape.policyNumber.default(null),
});

const postedVerdict = z.strictObject({
  ...whichClaim,
  result: field.result,
  decidedOn: field.day,
  recoveredAmount: optional(field.rupees),
  // The rest describes an appeal that was not sent through ClaimShield.
  reason: optional(field.reason),
  diagnosisGroup: optional(field.diagnosisGroup),
  claimType: optional(field.claimType),
  claimedAmount: optional(field.rupees),
  documents: z.array(field.documentKind).max(100).default([]),
  argument: optional(prose(MAX_LETTER_LENGTH)),
  patientName: shape.patientName.default(null),
  policyNumber: shape.policyNumber.default(null),
});
export type PostedVerdict = z.output<typeof postedVerdict>;

/** The body of `POST /webhooks/{sender}`. */
export const webhookMessage = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('claim.updated'),
    timestamp: z.iso.datetime({ offset: true }).optional(),
    data: postedClaim,
  }),
  z.object({ type: z.literal('appeal.decided'), data: postedVerdict }),
  z.object({ type: z.literal('triage.claim'), data: newClaim.strict() }),
  z.object({
    type: z.literal('triage.verdict'),
    data: z.strictObject({ claimNumber: newClaim.shape.claimNumber, decision, closedOn: field.day }),
  }),
]);
export type WebhookMessage = z.output<typeof webhookMessage>;

export const webhookReceipt = z.object({
  caseId: z.string().nullable(),
  repeated: z.boolean(),
  /** The patient was erased, so nothing was stored. */
  erased: z.boolean().optional(),
});
export type WebhookReceipt = z.infer<typeof webhookReceipt>;

const credentials = z.object({ id, secret: z.string() });
export type SenderCredentials = z.infer<typeof credentials>;

export const webhooksApi = {
  webhookSenders: endpoint({
    route: 'GET /webhook-senders',
    summary: 'The hospital systems that may post webhooks',
    who: ADMIN,
    input: nothing,
    output: z.array(
      z.object({
        id,
        name: z.string(),
        desk: z.string(),
        lastHeardAt: z.string().nullable(),
        oldSecretUntil: z.string().nullable(),
      }),
    ),
  }),
  addWebhookSender: endpoint({
    route: 'POST /webhook-senders',
    summary: 'Let a hospital system post to a desk. Its secret is shown this once',
    who: ADMIN,
    input: z.object({ name: plain(100).min(1, 'Give a name.'), desk: id }),
    output: credentials,
  }),
  rotateWebhookSecret: endpoint({
    route: 'POST /webhook-senders/{id}/rotation',
    summary: 'Give a sender a new secret. The old one works for a day more, unless `endOldNow`',
    who: ADMIN,
    input: z.object({ id, endOldNow: z.boolean().default(false) }),
    output: credentials,
  }),
  removeWebhookSender: endpoint({
    route: 'POST /webhook-senders/{id}/removal',
    summary: 'Stop taking webhooks from a sender',
    who: ADMIN,
    input: z.object({ id }),
    output: nothing,
  }),
};
