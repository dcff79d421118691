import * as z from 'zod';
import { deduction } from '../claims/claim-schema';
import type { Bill } from '../claims/deductions/bill-line';
import { MAX_DEDUCTIONS } from '../claims/deductions/bill-line';
import { HEADS } from '../claims/deductions/heads';
import { SHARES } from '../claims/deductions/shares';
import { ENCLOSURE_SOURCES, ENCLOSURE_STATES, type Enclosure } from '../documents/enclosure';
import { factsSchema } from '../documents/facts/fact-schema';
import { MAX_PAGES } from '../documents/files/limits';
import * as field from '../schema/fields';
import { plain, prose } from '../schema/prose';
import { idsOf } from '../vocabulary/catalogue';

const MAX_PAYABLE_ITEMS = 100;

/** Something that a packet or a letter can lack. */
export const item = z.union([field.documentKind, field.measure]);

const head = z.enum(idsOf(HEADS));
const limit = z.union([field.paise, z.literal('none')]).nullable();

export const bill = z.object({
  lines: z
    .array(
      deduction.extend({
        head: head.optional(),
        agreedPaise: field.paise.optional(),
        share: z.enum(idsOf(SHARES)).optional(),
      }),
    )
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
      deductiblePaise: field.paise.nullable(),
      coverLeftPaise: field.paise.nullable(),
      packagePaise: field.paise.nullable(),
      coversConsumables: z.boolean(),
      payableItems: z.array(z.object({ item: prose(200), upToPaise: field.paise.nullable() })).max(MAX_PAYABLE_ITEMS),
      billedAtAgreedTariff: z.boolean(),
      depositPaise: field.paise.nullable(),
    })
    .partial(),
}) satisfies z.ZodType<Bill>;

export const enclosure = z.object({
  id: plain(400).min(1),
  name: prose(400),
  source: z.enum(ENCLOSURE_SOURCES),
  state: z.enum(ENCLOSURE_STATES),
  kinds: z.array(field.documentKind),
  pagesByKind: z.partialRecord(field.documentKind, z.array(z.int().min(1)).max(MAX_PAGES)).optional(),
  showsAadhaar: z.boolean().optional(),
  asksFor: z.array(field.documentKind).optional(),
  facts: factsSchema(prose),
}) satisfies z.ZodType<Enclosure>;
