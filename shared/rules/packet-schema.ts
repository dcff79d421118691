import * as z from 'zod';
import { factsSchema } from '../documents/facts/fact-schema';
import * as field from '../schema/fields';
import { FLAWS, type Packet, SIDES } from './packet';

const MAX_FILES_IN_PACKET = 300;
const MAX_LINE = 2000;

const line = z.string().max(MAX_LINE);

const enclosed = z.object({
  id: line.optional(),
  kinds: z.array(field.documentKind),
  flaws: z.array(z.enum(FLAWS)).optional(),
  facts: factsSchema(() => line).default([]),
});

export const packetSchema = z.object({
  payer: field.payer.nullable().default(null),
  tpa: field.tpa.nullable().default(null),
  diagnosisGroup: field.diagnosisGroup.nullable().default(null),
  claimType: field.claimType.nullable().default(null),
  claimedPaise: field.paise.nullable().default(null),
  stage: field.stage.default('claim'),
  enclosures: z.array(enclosed).max(MAX_FILES_IN_PACKET),
  admittedOn: field.day.optional(),
  dischargedOn: field.day.optional(),
  intimatedOn: field.day.optional(),
  stayHours: z.number().optional(),
  dayCare: z.boolean().optional(),
  side: z.enum(SIDES).optional(),
  reasons: z.array(field.reason).optional(),
  alreadySentOn: field.day.optional(),
}) satisfies z.ZodType<Packet>;
