import * as z from 'zod';
import type { Claim } from '../claims/claim';
import type { Corrections } from '../claims/corrections';
import type { Bill } from '../claims/deductions/bill-line';
import { MAX_DEDUCTIONS } from '../claims/deductions/bill-line';
import { HEADS } from '../claims/deductions/heads';
import { ENCLOSURE_SOURCES, ENCLOSURE_STATES, type Enclosure } from '../documents/enclosure';
import { factsSchema } from '../documents/facts/fact-schema';
import { MAX_PAGES } from '../documents/files/limits';
import * as field from '../schema/fields';
import { MAX_LETTER_LENGTH, plain, prose } from '../schema/prose';
import { idsOf } from '../vocabulary/catalogue';
import { MESSAGE_STAGES } from '../vocabulary/claim-terms';

const MAX_OTHER_NUMBERS = 20;
const MAX_QUESTIONS = 200;
const MAX_PAYABLE_ITEMS = 100;

const deduction = z.object({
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
  taxWithheldPaise: field.paise.nullable().default(null),
  receivedPaise: field.paise.nullable().default(null),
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
  patientName: plain(200).nullable(),
  policyNumber: plain(100).nullable(),
}) satisfies z.ZodType<Claim>;

const head = z.enum(idsOf(HEADS));
const limit = z.union([field.paise, z.literal('none')]).nullable();

export const bill = z.object({
  lines: z
    .array(deduction.extend({ head: head.optional() }))
    .max(MAX_DEDUCTIONS)
    .nullable(),
  terms: z
    .object({
      roomLimitPaise: limit,
      roomRatePaise: field.paise.nullable(),
      scaledHeads: z.array(head).max(idsOf(HEADS).length),
      pricesVaryByRoom: z.boolean(),
      coPayPercent: z.number().min(0).max(100).nullable(),
      subLimitPaise: limit,
      coversConsumables: z.boolean(),
      payableItems: z.array(z.object({ item: prose(200), upToPaise: field.paise.nullable() })).max(MAX_PAYABLE_ITEMS),
      billedAtAgreedTariff: z.boolean(),
    })
    .partial(),
}) satisfies z.ZodType<Bill>;

const changeOf = (schema: z.ZodType) => z.object({ was: schema, now: schema }).optional();

export const corrections = z.object(
  Object.fromEntries(Object.entries(claim.shape).map(([name, schema]) => [name, changeOf(schema)])),
) as z.ZodType<Corrections, Corrections>;

export const enclosure = z.object({
  id: plain(400).min(1),
  name: prose(400),
  source: z.enum(ENCLOSURE_SOURCES),
  state: z.enum(ENCLOSURE_STATES),
  kinds: z.array(field.documentKind),
  pagesByKind: z.partialRecord(field.documentKind, z.array(z.int().min(1)).max(MAX_PAGES)).optional(),
  showsAadhaar: z.boolean().optional(),
  facts: factsSchema(prose),
}) satisfies z.ZodType<Enclosure>;
