import * as z from 'zod';
import * as field from '../schema/fields';
import { MAX_LETTER_LENGTH, plain, prose } from '../schema/prose';
import { idsOf } from '../vocabulary/catalogue';
import { MESSAGE_STAGES } from '../vocabulary/claim-terms';
import type { Claim } from './claim';
import type { Corrections } from './corrections';
import { MAX_DEDUCTIONS } from './deductions/bill-line';

const MAX_OTHER_NUMBERS = 20;
const MAX_QUESTIONS = 200;
export const deduction = z.object({
  item: prose(1_000),
  billedPaise: field.paise.nullable(),
  deductedPaise: field.paise.nullable(),
  reason: field.reason.nullable(),
  wording: prose(4_000).nullable(),
});

export const claim = z.object({
  claimNumber: field.claimNumber.nullable(),
  otherNumbers: z.array(field.claimNumber).max(MAX_OTHER_NUMBERS).default([]),
  payer: field.payer.nullable(),
  tpa: field.tpa.nullable(),
  status: field.status.nullable(),
  stage: z.enum(idsOf(MESSAGE_STAGES)).nullable().default(null),
  reasons: z.array(field.reason).max(20),
  diagnosisGroup: field.diagnosisGroup.nullable(),
  claimType: field.claimType.nullable(),
  claimedPaise: field.paise.nullable(),
  approvedPaise: field.paise.nullable(),
  taxWithheldPaise: field.signedPaise.nullable().default(null),
  receivedPaise: field.signedPaise.nullable().default(null),
  raisedByPaise: field.paise.nullable().default(null),
  isInstalment: z.literal(true).nullable().default(null),
  patientSharePaise: field.paise.nullable().default(null),
  utr: plain(80).nullable().default(null),
  admittedOn: field.day.nullable(),
  dischargedOn: field.day.nullable(),
  decidedOn: field.day.nullable(),
  decidedTime: z.iso.time({ precision: -1 }).nullable().default(null),
  replyBy: field.day.nullable(),
  answersAppeal: z.literal(true).nullable().default(null),
  denialText: prose(MAX_LETTER_LENGTH).nullable(),
  clause: prose(500).nullable(),
  deductions: z.array(deduction).max(MAX_DEDUCTIONS),
  questions: z
    .array(z.object({ number: plain(20), text: prose(MAX_LETTER_LENGTH) }))
    .max(MAX_QUESTIONS)
    .default([]),
  asksFor: z.array(field.documentKind).default([]),
  patientName: plain(200).nullable(),
  policyNumber: plain(100).nullable(),
  ipNumber: plain(100).nullable().default(null),
}) satisfies z.ZodType<Claim>;

const changeOf = (schema: z.ZodType) => z.object({ was: schema, now: schema }).optional();

export const corrections = z.object(
  Object.fromEntries(Object.entries(claim.shape).map(([name, schema]) => [name, changeOf(schema)])),
) as z.ZodType<Corrections, Corrections>;
